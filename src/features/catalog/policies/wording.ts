import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import type { Policy } from '@/payload-types'

type Tier = NonNullable<Policy['refundTiers']>[number]

export function paymentSentence(
  policy: Pick<Policy, 'bookingFeePercent' | 'balanceDaysBefore' | 'instalments'>,
) {
  const inParts = policy.instalments
    ? ` When you book, you can choose to pay the balance in up to ${policy.instalments} instalments, the last on its due date.`
    : ''
  return (
    `A booking fee secures your seat: ${policy.bookingFeePercent}% of the price, unless the ` +
    `departure names a fixed amount. The balance is due ${count(policy.balanceDaysBefore, 'day')} ` +
    `before the tour starts. From that day on, a new booking is paid in full.${inParts}`
  )
}

export const basisSentence = ({ refundBasis }: Pick<Policy, 'refundBasis'>) =>
  refundBasis === 'paid'
    ? 'Refunds are worked out on the amount you have paid.'
    : 'Refunds are worked out on the tour price, and you never lose more than you have paid.'

function period({ minDays }: Tier, longer: Tier | undefined) {
  if (longer) {
    const last = longer.minDays - 1
    return last === minDays ? count(minDays, 'day') : `${minDays} to ${last} days`
  }
  // "More than 90 days" reads better than "91 or more days".
  return minDays > 30 && minDays % 30 === 1
    ? `More than ${minDays - 1} days`
    : `${minDays} or more days`
}

function refund({ refundPercent, feeCents }: Tier, longer: Tier | undefined) {
  if (refundPercent === 0) return 'No refund'
  if (!longer && !feeCents && refundPercent < 100)
    return `Full refund minus a ${100 - refundPercent}% fee`
  const share = refundPercent === 100 ? 'Full refund' : `${refundPercent}% refund`
  return feeCents ? `${share} minus fees of ${formatEuros(feeCents)}` : share
}

/** The cancellation scale in words, from the longest notice to the shortest. */
export function cancellationRows({ refundTiers }: Pick<Policy, 'refundTiers'>) {
  const tiers = (refundTiers ?? []).toSorted((a, b) => b.minDays - a.minDays)
  const rows = tiers.map((tier, index) => ({
    notice: period(tier, tiers[index - 1]),
    refund: refund(tier, tiers[index - 1]),
  }))
  const shortest = tiers.at(-1)?.minDays
  if (shortest === 0) return rows
  const notice = shortest ? `Under ${count(shortest, 'day')}` : 'At any time'
  return [...rows, { notice, refund: 'No refund' }]
}
