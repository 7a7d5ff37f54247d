import type { PayloadRequest } from 'payload'
import { missingOn } from '@/features/sales/bookings/answers'
import { nextSteps } from '@/features/sales/bookings/next-steps'
import { askedOn } from '@/features/sales/bookings/questions'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { isOwedByHand } from '@/features/sales/ledger/refunds'
import { sharePayerName } from '@/features/sales/ledger/shares'
import { now } from '@/lib/base/clock'
import { idOf } from '@/lib/cms/relation'
import type { Booking, PaymentAttempt, Refund } from '@/payload-types'
import type { Situation } from './amendments/situation'

function otherPayee(booking: Booking, refund: Refund, shares: PaymentAttempt[]) {
  const attempt = shares.find(({ id }) => id === idOf(refund.attempt))
  const traveller = sharePayerName(booking, attempt)
  if (traveller) return `${traveller}, who paid through their own link`
  const former = formerPayerOf(booking, refund)
  return former && `${former.name}, who held this booking before`
}

/** Gathers what the rule for the next step needs. */
export const stepsOf = async (
  req: PayloadRequest,
  { booking, departure, trip, isOwner }: Situation,
  { refunds, shares }: { refunds: Refund[]; shares: PaymentAttempt[] },
) =>
  nextSteps({
    ...{ booking, trip, isOwner },
    at: now(),
    missing: missingOn(booking, await askedOn(req, departure)),
    owed: refunds
      .filter(isOwedByHand)
      .map((refund) => ({ ...refund, toWhom: otherPayee(booking, refund, shares) })),
  })
