import { addDays, type Day } from '@/lib/base/day'
import { percentOf } from '@/lib/base/money'
import type { Departure, Policy } from '@/payload-types'

type Price = Pick<Departure, 'priceCents' | 'bookingFeeCents' | 'startDate'>
type Terms = Pick<Policy, 'bookingFeePercent' | 'balanceDaysBefore'>

/** The booking fee for one seat: the departure's fixed fee, else the policy's percentage. */
export const bookingFeeCents = (departure: Price, policy: Terms): number =>
  Math.min(
    departure.priceCents,
    departure.bookingFeeCents ?? percentOf(departure.priceCents, policy.bookingFeePercent),
  )

export const balanceDueDay = (departure: Price, policy: Terms): Day =>
  addDays(departure.startDate, -policy.balanceDaysBefore)

/** What one seat costs today: the booking fee, or the full price once the balance is due. */
export const dueNowCents = (departure: Price, policy: Terms, today: Day): number =>
  today < balanceDueDay(departure, policy)
    ? bookingFeeCents(departure, policy)
    : departure.priceCents

/** The early price up to and including its last day, and after that the price. */
export const seatPriceOn = (
  {
    priceCents,
    earlyPriceCents,
    earlyLastDay,
  }: Pick<Departure, 'priceCents' | 'earlyPriceCents' | 'earlyLastDay'>,
  today: Day,
) => (earlyPriceCents && earlyLastDay && today <= earlyLastDay ? earlyPriceCents : priceCents)
