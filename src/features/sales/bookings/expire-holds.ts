import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import type { Booking } from '@/payload-types'
import { alertStaff } from './alert-staff'
import { stateAt, paidLessRefundsCents } from './rules'
import { saveBooking, withBooking } from './save-booking'

async function markLapsed(req: PayloadRequest, stored: Booking) {
  if (stateAt(stored, now()) !== 'expired' || stored.status === 'expired') return
  const booking = await saveBooking(req, stored, { status: 'expired' })
  const cents = paidLessRefundsCents(booking)
  if (cents) await alertStaff(req, booking, { code: 'lapsed-with-money', cents })
}

/**
 * Updates the stored status of expired holds, for lists, and alerts staff if one has money paid on
 * it. It frees no seats: they were free from the moment the hold ended.
 */
export async function markLapsedHolds(payload: Payload) {
  const past = { less_than_equal: now() }
  const { docs } = await payload.find({
    collection: 'bookings',
    where: {
      or: [
        { status: { in: ['held', 'awaiting-transfer'] }, holdUntil: past },
        { status: { equals: 'processing' }, processingUntil: past },
      ],
    },
    select: {},
    limit: 100,
  })
  for (const { id } of docs) {
    const req = await createLocalReq({}, payload)
    await withBooking(req, id, (booking) => markLapsed(req, booking))
  }
}
