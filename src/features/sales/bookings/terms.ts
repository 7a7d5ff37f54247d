import type { BookableDeparture } from '@/features/catalog/departures/queries'
import { localDay } from '@/features/catalog/departures/rules'
import { balanceDueDay, dueNowCents } from '@/features/catalog/policies/rules'
import type { TradeMode } from '@/features/platform/trade-mode/rules'
import { Refusal } from '@/lib/base/errors'
import { loaded } from '@/lib/cms/relation'
import type { Departure } from '@/payload-types'

/** The price and the policy as they are today. A booking keeps them from here on. */
export function termsOf(departure: BookableDeparture, at: Date) {
  const { name, bookingFeePercent, balanceDaysBefore, refundBasis, refundTiers } = departure.policy
  return {
    departure: departure.id,
    seatPriceCents: departure.priceCents,
    seatFeeCents: dueNowCents(departure, departure.policy, localDay(departure, at)),
    singleSupplementCents: departure.singleSupplementCents ?? null,
    balanceDueDate: balanceDueDay(departure, departure.policy),
    policy: { name, bookingFeePercent, balanceDaysBefore, refundBasis, refundTiers },
    termsAcceptedAt: at.toISOString(),
  }
}

export function refuseLiveSample({ isSample, policy }: Departure, mode: TradeMode) {
  if (mode !== 'live' || !(isSample || loaded(policy)?.isSample)) return
  throw new Refusal(
    409,
    'This departure is a sample and cannot be paid for yet. Please send us an inquiry.',
  )
}
