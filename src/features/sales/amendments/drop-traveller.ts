import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { linesLeavingWith, type Stake } from '@/features/sales/bookings/refund-rules'
import { isKnownToBooker } from '@/features/sales/bookings/rules'
import { requireTraveller, roomOf, travellersOf } from '@/features/sales/bookings/travellers'
import { givenTo, withLines } from '@/features/sales/statement/lines'
import {
  lessFromStart,
  scaledTo,
  scheduleOf,
  tidied,
  unpaidParts,
  type Schedule,
} from '@/features/sales/statement/schedule'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { sumOf } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import {
  cancellationCharge,
  cancellationQuote,
  NO_REQUEST,
  refundProposal,
} from './cancellation-rules'
import { saveAmendment } from './save-amendment'

export type Leaving = {
  travellerId: string
  /** Says whether they had a single room, where checkout gave it to the wrong one of the party. */
  singleRoom?: boolean
  /** Nothing is kept or refunded: what was paid for them counts for the others. */
  keepMoney?: boolean
}

function withRoomAsStated(booking: Booking, { travellerId, singleRoom }: Leaving): Booking {
  const own = roomOf(booking, travellerId)
  if (singleRoom === undefined || singleRoom === Boolean(own)) return booking
  const other = travellersOf(booking).find(({ id }) => Boolean(roomOf(booking, id)) === singleRoom)
  const room = own ?? (other && roomOf(booking, other.id))
  if (!other || !room) throw fieldRefusal('singleRoom', 'Nobody in this party has such a room.')
  return { ...booking, ...withLines(booking, givenTo(own ? other.id : travellerId, [room])) }
}

/** The others owe what they owed, on the same dates. */
function scheduleWithout(booking: Booking, stake: Stake, keepMoney: boolean): Schedule {
  const schedule = scheduleOf(booking)
  const price = booking.priceCents - stake.priceCents
  if (booking.status !== 'confirmed') {
    const [first, ...rest] = schedule
    if (!first || !rest.length) return scaledTo(schedule, price)
    const share = Math.round(first.amountCents * (1 - 1 / booking.groupSize))
    const amountCents = Math.min(price, share)
    return tidied([{ ...first, amountCents }, ...scaledTo(rest, price - amountCents)])
  }
  const before = unpaidParts(schedule, booking.dueCents ?? 0)
  const paid = schedule.map((each, index) => ({
    ...each,
    amountCents: each.amountCents - (before[index]?.amountCents ?? 0),
  }))
  const unpaid = keepMoney
    ? lessFromStart(before, stake.priceCents)
    : scaledTo(before, Math.max(0, sumOf(before) - stake.priceCents + stake.paidCents))
  return tidied([...scaledTo(paid, Math.max(0, price - sumOf(unpaid))), ...unpaid])
}

/** Frees one seat, with its room and extras. The refund follows the booking's policy. */
export async function dropTraveller(req: PayloadRequest, stored: Booking, leaving: Leaving) {
  const { id } = requireTraveller(stored, leaving.travellerId)
  if (stored.groupSize === 1)
    throw new Refusal(409, 'This is the only traveller. Cancel the whole booking instead.')
  const booking = withRoomAsStated(stored, leaving)
  const trip = await tripOf(req, booking)
  const { stake, refundCents } = cancellationQuote(booking, trip, id)
  const keepMoney = booking.status !== 'confirmed' || Boolean(leaving.keepMoney)
  const kept = keepMoney ? [] : [cancellationCharge(stake.paidCents - refundCents)]

  const smaller = await saveAmendment(req, stored, {
    ...withLines(booking, [...linesLeavingWith(booking, id), ...kept]),
    ...(!keepMoney && refundProposal(booking, refundCents)),
    schedule: scheduleWithout(booking, stake, keepMoney),
    travellers: booking.travellers?.filter((each) => each.id !== id),
    cancellationRequest: NO_REQUEST,
  })
  await audit(req, {
    action: 'cancel',
    summary: `One traveller of booking ${booking.reference}`,
    record: booking.id,
  })
  const receipt = await receiptRows(req, smaller)
  if (isKnownToBooker(smaller)) await mailBooker(req, smaller, 'travellerCancelled', { receipt })
  return smaller
}
