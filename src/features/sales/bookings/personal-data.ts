import type { PayloadRequest } from 'payload'
import { formerPayerOf, type FormerHolder, type Part } from '@/features/sales/ledger/payers'
import { msAgo, now } from '@/lib/base/clock'
import { dayIn } from '@/lib/base/time-zone'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import type { Booking } from '@/payload-types'
import { tripOf } from './describe'
import { eraseBooking, partsOfBookings } from './erase-booking'
import { GRACE_MS, isHolding } from './rules'

const bookingsOf = (req: PayloadRequest, email: string) =>
  wholeRecords(req, 'bookings', { email: { equals: email } })

/** A payment can land after the hold has lapsed, and its payer must then be told. */
async function canStillBePaid(req: PayloadRequest, { id, status }: Booking) {
  if (status === 'confirmed') return false
  const recently = { greater_than: msAgo(GRACE_MS) }
  const { totalDocs } = await req.payload.count({
    collection: 'payment-attempts',
    where: {
      booking: { equals: id },
      or: [
        { status: { equals: 'processing' } },
        { status: { equals: 'open' }, startedAt: recently },
      ],
    },
    req,
  })
  return totalDocs > 0
}

export async function whyUnfinished(req: PayloadRequest, booking: Booking) {
  if (isHolding(booking, now()) || (await canStillBePaid(req, booking))) return 'is being paid for'
  if (booking.needsAttention) return 'needs attention'
  if (booking.returningCents) return 'has a refund to be made'
  const { endDate, timeZone } = await tripOf(req, booking)
  return booking.status === 'confirmed' && endDate >= dayIn(timeZone, now())
    ? 'is for a tour that has not ended'
    : undefined
}

export const detailsStay = ({ reference }: Booking, reason: string) =>
  `Booking ${reference} ${reason}, so its details stay. Erase again once it is finished.`

/** The ledger entries, attempts and refunds of an earlier holder, or else of the present one. */
export async function partsOf(req: PayloadRequest, booking: Booking, former?: FormerHolder) {
  const parts: Record<string, object[]> = {}
  const where = { booking: { equals: booking.id } }
  for (const { slug } of partsOfBookings(req.payload.config)) {
    const all = (await wholeRecords(req, slug, where, ['createdAt', 'id'])) as (Part & {
      email?: string
    })[]
    parts[slug] = all
      .filter((part) => formerPayerOf(booking, part)?.id === former?.id)
      // A signature or a payment can have the address of another traveller.
      .map(({ email, ...part }) =>
        email === (former ?? booking).email ? { ...part, email } : part,
      )
  }
  return parts
}

/** Leaves out earlier holders, and the addresses of other travellers. */
export async function holderExport(req: PayloadRequest, booking: Booking) {
  const { formerHolders, travellers, ...own } = booking
  return {
    ...own,
    travellers: travellers?.map(({ email, ...traveller }) => traveller),
    ...(await partsOf(req, booking)),
  }
}

export const bookingRecords: PersonalData = {
  label: 'Bookings',
  collection: 'bookings',
  find: async (req, email) => {
    const records = []
    for (const booking of await bookingsOf(req, email))
      records.push(await holderExport(req, booking))
    return records
  },
  erase: async (req, email) => {
    const waiting: string[] = []
    for (const booking of await bookingsOf(req, email)) {
      const reason = await whyUnfinished(req, booking)
      if (reason) {
        waiting.push(detailsStay(booking, reason))
        continue
      }
      await eraseBooking(req, booking.id)
    }
    return waiting
  },
}
