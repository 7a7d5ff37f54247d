// The staff screen, the client's page and the booking all take their figures from here.
import { PLANS, quoteFor, type Plan } from '@/features/sales/bookings/quote'
import { distinctPlans } from '@/features/sales/checkout/price-plans'
import { LABELS, withLines, type NewLine } from '@/features/sales/statement/lines'
import { instalmentPlan, tidied } from '@/features/sales/statement/schedule'
import { addDays, type Day } from '@/lib/base/day'
import { formatEuros, percentOf, sumOf } from '@/lib/base/money'
import type { Policy } from '@/payload-types'
import type { Proposal } from './schema'

export type Priced = Pick<
  Proposal,
  | 'startDate'
  | 'groupSize'
  | 'priceCents'
  | 'pricedFor'
  | 'singleRooms'
  | 'singleSupplementCents'
  | 'lines'
  | 'bookingFeeCents'
>

export type PaymentTerms = Pick<Policy, 'bookingFeePercent' | 'balanceDaysBefore' | 'instalments'>

export const seatsCents = ({ priceCents, pricedFor, groupSize }: Priced) =>
  pricedFor === 'party' ? priceCents : priceCents * groupSize

const roomsCents = ({ singleRooms, singleSupplementCents }: Priced) =>
  singleRooms * (singleSupplementCents ?? 0)

const furtherLines = ({ lines }: Priced) =>
  lines.map(({ label, count, amountCents }): NewLine => {
    const kind = amountCents < 0 ? 'discount' : 'charge'
    const note = count > 1 ? `${label}, ${count} × ${formatEuros(Math.abs(amountCents))}` : label
    return { kind, label: LABELS[kind], note, amountCents: count * amountCents }
  })

export const totalOf = (priced: Priced) =>
  seatsCents(priced) + roomsCents(priced) + sumOf(furtherLines(priced))

/** The lines and the schedule of a booking that is made today. */
export function accountOf(
  priced: Priced,
  terms: PaymentTerms,
  { travellers, plan, today }: { travellers: string[]; plan: Plan; today: Day },
) {
  const { singleRooms, singleSupplementCents, bookingFeeCents, startDate } = priced
  const balanceDueDate = addDays(startDate, -terms.balanceDaysBefore)
  const { lines } = quoteFor(
    { seatPriceCents: 0, seatFeeCents: 0, isFeeFixed: true, singleSupplementCents, balanceDueDate },
    { travellers, singleRooms, agreedPriceCents: seatsCents(priced) + roomsCents(priced) },
    today,
  )
  const total = totalOf(priced)
  // A quote is accepted by paying, so even the smallest has a fee.
  const fee = Math.max(100, bookingFeeCents ?? percentOf(total, terms.bookingFeePercent))
  const first = plan === 'full' || today >= balanceDueDate ? total : Math.min(fee, total)
  const parts = (plan === 'instalments' && terms.instalments) || 1
  return {
    ...withLines({ lines }, furtherLines(priced)),
    schedule: tidied([
      { dueDate: today, amountCents: first },
      ...instalmentPlan(total - first, parts, today, balanceDueDate),
    ]),
    balanceDueDate,
  }
}

/** The statement under each way of paying that makes a difference. The first is the usual one. */
export function plansOf(priced: Priced, terms: PaymentTerms, today: Day) {
  const travellers = Array.from({ length: priced.groupSize }, (_, index) => String(index))
  return distinctPlans(
    PLANS.map((plan) => ({ plan, ...accountOf(priced, terms, { travellers, plan, today }) })),
  )
}
