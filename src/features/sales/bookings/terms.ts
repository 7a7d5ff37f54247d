import type { BookableDeparture } from '@/features/catalog/departures/queries'
import { localDay } from '@/features/catalog/departures/rules'
import { balanceDueDay, dueNowCents, seatPriceOn } from '@/features/catalog/policies/rules'
import type { TradeMode } from '@/features/platform/trade-mode/rules'
import { Refusal } from '@/lib/base/errors'
import { loaded } from '@/lib/cms/relation'
import type { Booking, Departure, Policy } from '@/payload-types'
import type { SeatTerms } from './quote'
import { policyOf } from './rules'

export function copyOfPolicy(policy: Policy) {
  const { name, bookingFeePercent, balanceDaysBefore, refundBasis, refundTiers, instalments } =
    policy
  return { name, bookingFeePercent, balanceDaysBefore, refundBasis, refundTiers, instalments }
}

/** The price and the policy as they are today. A booking keeps them from here on. */
export function termsOf(departure: BookableDeparture, at: Date) {
  const today = localDay(departure, at)
  const priceCents = seatPriceOn(departure, today)
  return {
    departure: departure.id,
    seatPriceCents: priceCents,
    seatFeeCents: dueNowCents({ ...departure, priceCents }, departure.policy, today),
    singleSupplementCents: departure.singleSupplementCents ?? null,
    balanceDueDate: balanceDueDay(departure, departure.policy),
    policy: copyOfPolicy(departure.policy),
    termsAcceptedAt: at.toISOString(),
  }
}

export type Terms = Pick<
  Booking,
  'seatPriceCents' | 'seatFeeCents' | 'singleSupplementCents' | 'balanceDueDate' | 'policy'
>

export const seatTermsOf = (terms: Terms, departure: Departure): SeatTerms => ({
  ...terms,
  isFeeFixed: departure.bookingFeeCents != null,
  instalments: policyOf(terms).instalments,
})

export function refuseLiveSample({ isSample, policy }: Departure, mode: TradeMode) {
  if (mode !== 'live' || !(isSample || loaded(policy)?.isSample)) return
  throw new Refusal(
    409,
    'This departure is a sample and cannot be paid for yet. Please send us an inquiry.',
  )
}
