import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { holdingItsMail } from '@/features/platform/backup/restore-hold'
import { alertStaff } from '@/features/sales/bookings/alert-staff'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { fullRefundCents } from '@/features/sales/bookings/refund-rules'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { answerFor } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { approveRefund } from './approve-refund'
import { cancelWhole } from './cancel-booking'
import { REFUND } from './cancel-departure'
import { moveTo } from './move'

async function resolve(req: PayloadRequest, stored: Booking) {
  const { resolution } = stored
  if (!resolution) return
  const booking = await saveBooking(req, stored, { resolution: null })
  if (booking.status === 'cancelled') return
  if (resolution !== REFUND) {
    await moveTo(req, booking, resolution, {
      keepPrice: true,
      letter: 'departureCancelledMoved',
    })
    return
  }
  await approveRefund(
    req,
    await cancelWhole(req, booking, fullRefundCents(booking), 'departureCancelledRefunded'),
    {},
  )
}

/**
 * Moves or refunds the bookings of cancelled departures. Each booking has its own transaction, run
 * as the user who made the choice.
 */
export async function resolveCancelledDepartures(payload: Payload) {
  for (const { id, departure, resolution, resolvedBy } of await bookingsWhere(
    await createLocalReq({}, payload),
    { resolution: { exists: true } },
  )) {
    const owner = resolvedBy
      ? await payload.findByID({ collection: 'users', id: resolvedBy, disableErrors: true })
      : null
    const req = await createLocalReq({ user: owner ?? undefined }, payload)
    try {
      await forDepartures(req, [idOf(departure), resolution ?? ''], () =>
        withBooking(req, id, (booking) =>
          holdingItsMail(req, booking, () => resolve(req, booking)),
        ),
      )
    } catch (error) {
      const { status, message, fields } = answerFor(error)
      if (status >= 500 || !fields) {
        // The booking keeps its resolution for the job's next run, and must not block the others.
        payload.logger.error({ err: error, booking: id }, 'A booking could not be resolved')
        continue
      }
      await withBooking(req, id, async (booking) =>
        alertStaff(req, await saveBooking(req, booking, { resolution: null }), {
          code: 'resolution-failed',
          choice: resolution === REFUND ? 'refund' : 'move',
          reason: message,
        }),
      )
    }
  }
}
