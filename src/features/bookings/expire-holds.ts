import { createLocalReq, type Payload } from 'payload'
import { now } from '@/lib/clock'
import { stateAt } from './rules'
import { saveBooking, withBooking } from './save-booking'

/** Only tidies the stored state for lists. The seats were free from the moment the hold ended. */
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
    await withBooking(
      req,
      id,
      async (booking) =>
        stateAt(booking, now()) === 'expired' && saveBooking(req, booking, { status: 'expired' }),
    )
  }
}
