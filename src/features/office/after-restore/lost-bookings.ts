import type { PayloadRequest } from 'payload'
import { seatsTaken } from '@/features/catalog/seats/rules'
import { forDepartures, seatMaps, viewNow } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { enterBooking } from '@/features/sales/amendments/enter-booking'
import type { Entry } from '@/features/sales/amendments/schema'
import { confirmBooking } from '@/features/sales/bookings/confirm-booking'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { sendLink } from '@/features/sales/bookings/send-link'
import { linkEntriesToBooking } from '@/features/sales/ledger/store'
import { recreateAttempt } from '@/features/sales/payments/adopt-payment'
import {
  deleteLostBooking,
  findLostBooking,
  lostBookings,
  saveLostBooking,
  wantsSeats,
  type LostBooking,
  type LostPayment,
} from '@/features/sales/payments/lost-bookings'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { inTransaction } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'

const undecided = () => ({ ...countedFilter('lost-bookings'), dismissed: { $ne: true } })

export const countLostBookings = (req: PayloadRequest) =>
  lostBookings(req.payload).countDocuments(undecided())

/**
 * The lost bookings that await the owner's decision, each with its departure if the archive has it.
 */
export async function listLostBookings(req: PayloadRequest) {
  const listed = []
  for (const lost of await lostBookings(req.payload).find(undecided()).toArray()) {
    const id = lost.departureId
    const map = id ? await seatMaps(req.payload).findOne({ _id: id }) : null
    const departure =
      id && map ? await req.payload.findByID({ collection: 'departures', id, depth: 0 }) : undefined
    listed.push({
      ...lost,
      departure,
      wantsSeats: wantsSeats(lost),
      oversold: map ? Math.max(0, seatsTaken(map, viewNow()) - map.capacity) : 0,
    })
  }
  return listed
}

async function release(req: PayloadRequest, id: string): Promise<LostBooking> {
  const lost = await findLostBooking(req, id)
  if (!lost || lost.dismissed) throw new Refusal(409, 'This booking has been dealt with already.')
  const { name, email, phone, ...rest } = lost
  await saveLostBooking(req, { ...rest, dismissed: true })
  return lost
}

/** Frees its seats. Its money stays in the ledger, without a booking. */
export const dismissLostBooking = (req: PayloadRequest, id: string) =>
  inTransaction(req, async () => {
    await release(req, id)
    await audit(req, { action: 'restore', summary: `Let go of the lost booking ${id}` })
  })

async function attachPayment(req: PayloadRequest, booking: Booking, payment: LostPayment) {
  const paid = payment.amountCents !== undefined
  await recreateAttempt(req, booking, payment, paid ? { status: 'paid', outcome: 'applied' } : {})
  await linkEntriesToBooking(req, payment.entries ?? [], {
    booking: booking.id,
    attempt: payment.attemptId,
  })
}

/** Recreates the booking on the seats kept for it, with its reference and its payments. */
export const enterLostBooking = (req: PayloadRequest, id: string, entry: Entry) =>
  forDepartures(req, [entry.departureId], async () => {
    const { payments } = await release(req, id)
    await deleteLostBooking(req, id)
    const entered = await enterBooking(req, { ...entry, key: '', mailLink: false })
    for (const payment of payments) await attachPayment(req, entered, payment)
    const isReference = !payments.some(({ paymentId }) => paymentId === id)
    const booking = await saveBooking(req, entered, {
      ...(isReference && { reference: id }),
      method: payments[0]?.provider,
    })
    // Both mails contain the new private link. The link from before the restore no longer works.
    if ((booking.paidCents ?? 0) > 0) return confirmBooking(req, booking, now())
    await sendLink(req, booking)
    return booking
  })
