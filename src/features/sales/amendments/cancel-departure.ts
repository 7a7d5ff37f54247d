import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { holdingItsMail } from '@/features/platform/backup/restore-hold'
import { paragraph } from '@/features/platform/mail/letter'
import { queueMail } from '@/features/platform/mail/queue-mail'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { alertStaff } from '@/features/sales/bookings/booking-mail'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { wholeStake } from '@/features/sales/bookings/refund-rules'
import { HOLDING } from '@/features/sales/bookings/rules'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { leaveSeatMap } from '@/features/sales/waiting-list/offers'
import { now } from '@/lib/base/clock'
import { answerFor, fieldRefusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { approveRefund } from './approve-refund'
import { cancelWhole } from './cancel'
import { moveTo, requireRoomOn } from './move'

export const REFUND = 'refund'

async function releaseWaitingParties(req: PayloadRequest, departureId: string) {
  const { title, dates } = await describeDeparture(req, departureId)
  const where = {
    ...countedWhere('waiting-list'),
    departure: { equals: departureId },
    status: { in: ['unconfirmed', 'waiting', 'offered'] },
  }
  for (const party of (
    await req.payload.find({ collection: 'waiting-list', where, depth: 0, pagination: false, req })
  ).docs) {
    await leaveSeatMap(req, party)
    await req.payload.update({
      collection: 'waiting-list',
      id: party.id,
      data: { status: 'lapsed', offerUntil: null },
      depth: 0,
      req,
    })
    await queueMail(
      req,
      { to: party.email, kind: 'departure-cancellation', cause: party.id },
      {
        subject: 'The departure that you were waiting for is cancelled',
        body: [paragraph(`We are sorry: ${title}, ${dates}, will not run.`)],
      },
    )
  }
}

/**
 * Closes the departure and stores the owner's choice on each booking: `refund`, or the id of the
 * departure to move to. A job then carries the choices out, so a restart loses none.
 */
export const cancelDeparture = (req: PayloadRequest, id: string, choices: Record<string, string>) =>
  forDepartures(req, [id], async () => {
    const departure = await findOrRefuse(req, 'departures', id)
    if (departure.cancelledAt) return
    const bookings = await bookingsWhere(req, {
      departure: { equals: id },
      status: { in: ['confirmed', ...HOLDING] },
    })
    const moving = new Map<string, number>()
    for (const booking of bookings) {
      const resolution = booking.status === 'confirmed' ? choices[booking.id] : REFUND
      if (!resolution || resolution === id)
        throw fieldRefusal(
          booking.id,
          `Choose a move or a refund for booking ${booking.reference}. If it is new, reload the page.`,
        )
      if (resolution !== REFUND)
        moving.set(resolution, (moving.get(resolution) ?? 0) + booking.groupSize)
      await saveBooking(req, booking, { resolution, resolvedBy: req.user?.id })
    }
    for (const [target, seats] of moving) await requireRoomOn(req, target, seats)
    await releaseWaitingParties(req, id)
    await req.payload.update({
      collection: 'departures',
      id,
      data: { cancelledAt: now().toISOString() },
      depth: 0,
      req,
    })
    await audit(req, { action: 'cancel', summary: `Departure ${departure.name}`, record: id })
  })

async function resolve(req: PayloadRequest, stored: Booking) {
  const { resolution } = stored
  if (!resolution) return
  const booking = await saveBooking(req, stored, { resolution: null })
  if (booking.status === 'cancelled') return
  const { title, dates } = await describeDeparture(req, idOf(booking.departure))
  const sorry = `We are very sorry: ${title}, ${dates}, will not run.`
  if (resolution !== REFUND) {
    await moveTo(req, booking, resolution, {
      keepPrice: true,
      text: `${sorry} We have moved your booking, at no extra cost. If the new dates do not suit you, please reply.`,
    })
    return
  }
  const notice = {
    subject: 'Your departure is cancelled',
    text: `${sorry} Whatever you have paid is refunded in full.`,
  }
  await approveRefund(
    req,
    await cancelWhole(req, booking, wholeStake(booking).paidCents, notice),
    {},
  )
}

/** Carries out the choices of a cancelled departure, one booking a transaction, in the name of whoever made them. */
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
        // It keeps its resolution for the next round, and must not hold up the others.
        payload.logger.error({ err: error, booking: id }, 'A booking could not be resolved')
        continue
      }
      await withBooking(req, id, async (booking) =>
        alertStaff(
          req,
          await saveBooking(req, booking, { resolution: null }),
          'A booking could not be moved or refunded',
          `Its departure is cancelled, and the ${resolution === REFUND ? 'refund' : 'move'} failed: ${message} Move it or cancel it by hand.`,
        ),
      )
    }
  }
}
