import type { PayloadRequest } from 'payload'
import { describeDeparture, findBookableDeparture } from '@/features/catalog/departures/queries'
import { localDay } from '@/features/catalog/departures/rules'
import { extrasOf } from '@/features/catalog/extras/queries'
import { seatPriceOn } from '@/features/catalog/policies/rules'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { changeSeats, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { calendarFile, mailBooker } from '@/features/sales/bookings/booking-mail'
import { amendedContract } from '@/features/sales/bookings/contract'
import { receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { askAboutDates, NO_QUESTION, questionIn } from '@/features/sales/bookings/new-dates'
import { isKnownToBooker } from '@/features/sales/bookings/rules'
import { extrasOutOfStock } from '@/features/sales/bookings/supplies'
import { supersedeAttempts } from '@/features/sales/payments/store'
import {
  figuresOf,
  standingOfKind,
  undoing,
  withLines,
  type NewLine,
} from '@/features/sales/statement/lines'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure } from '@/payload-types'
import { termsAfterChange } from './due-dates'
import { saveAmendment } from './save-amendment'

/** Staff may override the booking deadline, the waiting list and "fully booked", but not the capacity. */
export async function requireRoomOn(req: PayloadRequest, departureId: string, seats: number) {
  const departure = await findBookableDeparture(req, departureId)
  if (departure.endDate < localDay(departure, now()))
    throw fieldRefusal('departureId', 'This departure has ended.', 409)
  const free = seatsUnclaimed(await loadSeats(req, departureId), viewNow())
  if (free < seats)
    throw fieldRefusal(
      'departureId',
      `${departure.name} has ${count(free, 'free seat')}, and ${seats} are needed.`,
      409,
    )
  return departure
}

function atPricesOf(booking: Booking, target: Departure): NewLine[] {
  const seat = seatPriceOn(target, localDay(target, now()))
  return standingOfKind(booking, 'seat', 'room').flatMap((line) => {
    const { id, ...same } = line
    const amountCents = line.kind === 'seat' ? seat : target.singleSupplementCents
    if (amountCents == null || amountCents === line.amountCents) return []
    return [undoing(line), { ...same, amountCents }]
  })
}

/** The extras that the other departure does not offer, or has no more of. */
async function extrasLeftBehind(req: PayloadRequest, booking: Booking, target: Departure) {
  const offered = (await extrasOf(req, target)).map(({ id }) => id)
  const soldOut = await extrasOutOfStock(req, { ...booking, departure: target.id })
  return standingOfKind(booking, 'extra').filter(
    ({ id, extra = '' }) => !offered.includes(extra) || soldOut.some((line) => line.id === id),
  )
}

type Options = {
  keepPrice?: boolean
  /** We asked for the move, so it must not worsen the booking's terms. So it is after we cancel. */
  keepTerms?: boolean
  letter: 'bookingMoved' | 'departureCancelledMoved'
}

/** Moves seats and money in one step. The booking keeps its policy, its discounts and any request to cancel. */
export async function moveTo(
  req: PayloadRequest,
  booking: Booking,
  departureId: string,
  { keepPrice, keepTerms = false, letter }: Options,
) {
  if (booking.status === 'cancelled') throw new Refusal(409, 'This booking is cancelled.')
  if (booking.departure === departureId)
    throw fieldRefusal('departureId', 'The booking is already on this departure.', 409)
  const from = await tripOf(req, booking)
  const target = await requireRoomOn(req, departureId, booking.groupSize)
  const today = localDay(target, now())
  const leftBehind = await extrasLeftBehind(req, booking, target)
  const lines = withLines(booking, [
    ...(keepPrice ? [] : atPricesOf(booking, target)),
    ...leftBehind.map((line) => undoing(line)),
  ])
  if (figuresOf(lines).priceCents < 0)
    throw fieldRefusal('keepPrice', 'Its discounts are more than the new price.', 409)

  await changeSeats(req, idOf(booking.departure), (seats) => without(seats, booking.id))
  await supersedeAttempts(req, booking.id)
  const isOurs = keepTerms || from.isCancelled
  const change = { from: from.startDate, to: target.startDate, today, isOurs }
  const trip = await describeDeparture(req, departureId)
  const isSameTour = from.title === trip.title
  const moved = await saveAmendment(req, booking, {
    ...lines,
    ...termsAfterChange(booking, change),
    ...(!keepPrice && {
      seatPriceCents: seatPriceOn(target, today),
      singleSupplementCents: target.singleSupplementCents ?? booking.singleSupplementCents,
    }),
    departure: departureId,
    ...(letter === 'departureCancelledMoved'
      ? askAboutDates(booking, isSameTour ? from.dates : `${from.title}, ${from.dates}`, trip)
      : NO_QUESTION),
    resolution: null,
  })

  await audit(req, {
    action: 'move',
    summary: `Booking ${booking.reference} from ${from.title}, ${from.dates} to ${target.name}`,
    record: booking.id,
  })
  const values = {
    formerTour: from.title,
    formerDates: from.dates,
    ...questionIn(moved, trip),
    leftBehind: [...new Set(leftBehind.map(({ label }) => label))],
    receipt: await receiptRows(req, moved),
  }
  if (isKnownToBooker(moved))
    await mailBooker(req, moved, letter, values, [
      calendarFile(moved, trip),
      ...(await amendedContract(req, moved)),
    ])
  return moved
}
