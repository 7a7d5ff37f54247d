import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { amendedContract } from '@/features/sales/bookings/contract'
import { receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { isKnownToBooker } from '@/features/sales/bookings/rules'
import { linesLeavingWith } from '@/features/sales/bookings/traveller-share'
import {
  requireTraveller,
  roomOf,
  travellerName,
  travellersOf,
} from '@/features/sales/bookings/travellers'
import { sharesIn } from '@/features/sales/ledger/shares'
import { givenTo, withLines } from '@/features/sales/statement/lines'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import type { Booking } from '@/payload-types'
import {
  cancellationCharge,
  cancellationQuote,
  NO_REQUEST,
  refundProposal,
} from './cancellation-rules'
import { saveAmendment } from './save-amendment'
import { scheduleAfterDrop } from './schedule-after-drop'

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

/** Notes whose refund it is, so that it goes back to what they paid through their own link. */
function refundsTheirOwn(booking: Booking, id: string, refundCents: number) {
  if (!sharesIn(booking.paidShares)[id]) return undefined
  const waiting = booking.proposedRefundCents == null ? {} : sharesIn(booking.proposedShares)
  return { proposedShares: { ...waiting, [id]: refundCents } }
}

/** Frees one seat, with its room and extras. The refund follows the booking's policy. */
export async function dropTraveller(req: PayloadRequest, stored: Booking, leaving: Leaving) {
  const { id } = requireTraveller(stored, leaving.travellerId)
  if (stored.groupSize === 1)
    throw new Refusal(409, 'This is the only traveller. Cancel the whole booking instead.')
  const booking = withRoomAsStated(stored, leaving)
  const trip = await tripOf(req, booking)
  const { stake, refundCents } = cancellationQuote(booking, trip, id)
  const keepMoney = booking.status !== 'confirmed' || !stake.paidCents || Boolean(leaving.keepMoney)
  const kept = keepMoney ? [] : [cancellationCharge(stake.paidCents - refundCents)]

  const smaller = await saveAmendment(req, stored, {
    ...withLines(booking, [...linesLeavingWith(booking, id), ...kept]),
    ...(!keepMoney && refundProposal(booking, refundCents)),
    ...(!keepMoney && refundsTheirOwn(booking, id, refundCents)),
    schedule: scheduleAfterDrop(booking, { travellerId: id, stake, keepMoney }),
    travellers: booking.travellers?.filter((each) => each.id !== id),
    cancellationRequest: NO_REQUEST,
  })
  await audit(req, {
    action: 'cancel',
    summary: `One traveller of booking ${booking.reference}`,
    record: booking.id,
  })
  return smaller
}

/** Sent once the owner has had their say about the refund, because it prints the statement. */
export async function tellOfDrop(
  req: PayloadRequest,
  before: Booking,
  smaller: Booking,
  travellerId: string,
) {
  if (!isKnownToBooker(smaller)) return
  const receipt = await receiptRows(req, smaller)
  const traveller = travellerName(before, travellerId) ?? ''
  await mailBooker(
    req,
    smaller,
    'travellerCancelled',
    { traveller, receipt },
    await amendedContract(req, smaller),
  )
}
