import type { PayloadRequest } from 'payload'
import { todayOf } from '@/features/sales/bookings/describe'
import { travellerStake } from '@/features/sales/bookings/traveller-share'
import { travellersOf } from '@/features/sales/bookings/travellers'
import type { Rows } from '@/features/sales/statement/rows'
import { laterOf, scaledTo, tidied } from '@/features/sales/statement/schedule'
import {
  statementOf,
  unpaidInstalments,
  type Statement,
} from '@/features/sales/statement/statement'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import type { Booking, PaymentAttempt } from '@/payload-types'
import { MIN_CARD_CENTS, rangeOf, whyNotPayable } from './amount-range'
import { hasBalanceToPay } from './amount-to-pay'

/** What a traveller chose on their own page, and how much it showed as left of their share. */
export type ShareChoice = {
  travellerId: string
  amountCents?: number | null
  leftCents?: number | null
}

/** One traveller's part of the booking's statement, due on the same dates. */
export function shareStatement(booking: Booking, travellerId: string): Statement {
  const { priceCents, paidCents } = travellerStake(booking, travellerId)
  const whole = statementOf(booking)
  const mostCents = Math.max(0, whole.dueCents)
  const ownCents = Math.min(priceCents - paidCents, mostCents)
  // Shares are rounded, and the last to pay must not leave a few cents behind.
  const dueCents = ownCents > 0 && mostCents - ownCents < MIN_CARD_CENTS ? mostCents : ownCents
  const totalCents = Math.max(priceCents, dueCents)
  // Nothing is asked of a traveller before the booking itself owes it.
  const from = unpaidInstalments(whole)[0]?.dueDate ?? ''
  const schedule = scaledTo(whole.schedule, totalCents).map((each) => ({
    ...each,
    dueDate: laterOf(each.dueDate, from),
  }))
  return {
    lines: [],
    totalCents,
    paidCents: totalCents - dueCents,
    refundingCents: 0,
    dueCents,
    schedule: tidied(schedule),
  }
}

/** A companion's payment is for their own share, so it is in nobody else's way. */
export const bearingOn = (travellerId: string, attempts: PaymentAttempt[]) =>
  attempts.filter(({ forTraveller }) => !forTraveller || forTraveller === travellerId)

export const takesShare = (booking: Booking, travellerId: string, attempts: PaymentAttempt[]) =>
  hasBalanceToPay(booking, bearingOn(travellerId, attempts)) &&
  !booking.cancellationRequest?.at &&
  travellersOf(booking).some(({ id }) => id === travellerId) &&
  shareStatement(booking, travellerId).dueCents > 0

/** The chosen amount if it may be paid, or else what is due of the share. */
export async function shareToPay(
  req: PayloadRequest,
  booking: Booking,
  attempts: PaymentAttempt[],
  { travellerId, amountCents, leftCents }: ShareChoice,
) {
  const share = shareStatement(booking, travellerId)
  // Not the booking's revision, which changes whenever a companion pays.
  if (
    !takesShare(booking, travellerId, attempts) ||
    (leftCents ?? share.dueCents) !== share.dueCents
  )
    throw new Refusal(409, 'Your share has changed. Please check what is due now.', {
      code: 'booking-changed',
    })
  const range = rangeOf(share, await todayOf(req, booking))
  const cents = amountCents ?? range.dueCents
  const problem = whyNotPayable(range, cents)
  if (problem) throw fieldRefusal('amountCents', problem)
  return cents
}

export const shareRows = ({ totalCents, paidCents, dueCents }: Statement): Rows => [
  ['Your share', formatEuros(totalCents)],
  ['Paid', formatEuros(paidCents)],
  ['Left to pay', formatEuros(dueCents)],
]
