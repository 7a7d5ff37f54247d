import type { SaleStatus } from '@/features/catalog/seats/rules'
import { daysBetween, formatDay, formatDayAndMonth, formatDayRange, type Day } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'

/** One entry of `GET /api/availability`: the part of an offer that can change by the minute. */
export type Availability = {
  id: string
  /** The tour's slug. */
  tour: string
  startDate: Day
  endDate: Day
  status: SaleStatus
  seatsLeft: number
  priceCents: number
  dueNowCents: number
  /** The seats still to be sold before the minimum group is reached, where one is set. */
  toGuarantee?: number
  /** While `priceCents` is an early price: its last day, and the price after that. */
  early?: { until: Day; laterPriceCents: number }
}

/** A departure as visitors see it. */
export type Offer = Availability & {
  bookingFeeCents: number
  /** In the departure's time zone, when the offer was read. */
  today: Day
  isFeeFixed: boolean
  instalments: number | null
  balanceDueDate: Day
  singleSupplementCents: number | null
  capacity: number
  unlisted: boolean
  isTourUnlisted: boolean
  isSample: boolean
  minimumGroup: number | null
  /** The last day on which we may cancel for having too few travellers. */
  decideBy?: Day
  startTime?: string
  deadline: { day: Day; at: string } | null
  tourId: string
  tourTitle: string
  policyId: string
}

type Timing = { startDate: Day; endDate: Day; startTime?: string | null }

/** Only a one-day departure has a start time. */
export const startTimeOf = ({ startDate, endDate, startTime }: Timing) =>
  (startDate === endDate && startTime) || undefined

/** 12–17 November 2027, or 12 November 2027 at 09:30 */
export const formatDates = (timing: Timing) =>
  [formatDayRange(timing.startDate, timing.endDate), startTimeOf(timing)]
    .filter(Boolean)
    .join(' at ')

/**
 * The departure that a tour shows first: the next open one, else the next full one, else the next.
 */
export const leadingOffer = (offers: Offer[]): Offer | undefined =>
  offers.find(({ status }) => status === 'open') ??
  offers.find(({ status }) => status === 'full') ??
  offers[0]

export const largestGroup = ({ capacity }: Offer) => `Max ${count(capacity, 'person', 'people')}`

export const groupSize = (offer: Offer): string =>
  offer.minimumGroup && offer.minimumGroup < offer.capacity
    ? `${offer.minimumGroup}-${offer.capacity} participants`
    : largestGroup(offer)

/** What follows an early price: "until 1 March, then €1,450". */
export function earlyNote({ early, today }: Pick<Offer, 'early' | 'today'>) {
  if (!early) return undefined
  const format = daysBetween(today, early.until) > 300 ? formatDay : formatDayAndMonth
  return `until ${format(early.until)}, then ${formatEuros(early.laterPriceCents)}`
}

export const priceLabel = (offer: Pick<Offer, 'priceCents' | 'early' | 'today'>) =>
  [formatEuros(offer.priceCents), earlyNote(offer)].filter(Boolean).join(' ')

export const pricePerPerson = (offer: Offer) => `${priceLabel(offer)} per person`

export function seatsLabel({ status, seatsLeft }: Availability): string {
  if (status === 'open') return `${count(seatsLeft, 'seat')} left`
  return status === 'full' ? 'Fully booked' : 'Booking closed'
}

export function guaranteeLabel({ toGuarantee, status }: Availability): string | undefined {
  if (toGuarantee === 0) return 'Guaranteed'
  if (!toGuarantee || status !== 'open') return undefined
  return `${count(toGuarantee, 'more traveller confirms', 'more travellers confirm')} this trip`
}

export const tooFewNote = (minimumGroup: number, decideBy: Day) =>
  `If fewer than ${minimumGroup} have booked, we may cancel by ${formatDay(decideBy)}, and refund everything.`

export const FULLY_BOOKED =
  'This tour is currently fully booked. Please check our other tours or contact us to join the waiting list.'
