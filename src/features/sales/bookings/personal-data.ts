import type { PayloadRequest } from 'payload'
import { entriesOf } from '@/features/sales/ledger/entries'
import { msAgo, now } from '@/lib/base/clock'
import { dayIn } from '@/lib/base/time-zone'
import { recordsIn, type PersonalData } from '@/lib/cms/personal-data'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'
import { tripOf } from './describe'
import { GRACE_MS, isHolding } from './rules'

const bookingsOf = async (req: PayloadRequest, email: string) =>
  (await recordsIn('bookings', '').find(req, email)) as Booking[]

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

async function whyUnfinished(req: PayloadRequest, booking: Booking) {
  if (isHolding(booking, now()) || (await canStillBePaid(req, booking))) return 'is being paid for'
  if (booking.needsAttention) return 'needs attention'
  if (booking.returningCents) return 'has a refund to be made'
  const { endDate, timeZone } = await tripOf(req, booking)
  return booking.status === 'confirmed' && endDate >= dayIn(timeZone, now())
    ? 'is for a tour that has not ended'
    : undefined
}

/** A finished booking keeps its reference and its amounts, which the accounts need, and nothing about the person. */
export async function anonymise(req: PayloadRequest, id: string) {
  const options = { session: await sessionOf(req) }
  const $unset = {
    email: 1,
    formerAddresses: 1,
    phone: 1,
    specialRequests: 1,
    notes: 1,
    travellers: 1,
    cancellationRequest: 1,
    priceReason: 1,
    inquiry: 1,
    visitor: 1,
    origin: 1,
    country: 1,
    city: 1,
    checkoutKey: 1,
  }
  await modelOf(req.payload, 'bookings').updateOne({ _id: id }, { name: 'Erased', $unset }, options)
  await modelOf(req.payload, 'refunds').updateMany({ booking: id }, { reason: 'Erased' }, options)
  await modelOf(req.payload, 'messages').deleteMany({ cause: id }, options)
}

export const bookingRecords: PersonalData = {
  label: 'Bookings',
  find: async (req, email) => {
    const held = []
    for (const booking of await bookingsOf(req, email))
      held.push({ ...booking, payments: await entriesOf(req, booking.id) })
    return held
  },
  erase: async (req, email) => {
    const waiting: string[] = []
    for (const booking of await bookingsOf(req, email)) {
      const reason = await whyUnfinished(req, booking)
      if (reason) {
        waiting.push(
          `Booking ${booking.reference} ${reason}, so its details stay. Erase again once it is finished.`,
        )
        continue
      }
      await anonymise(req, booking.id)
    }
    return waiting
  },
}
