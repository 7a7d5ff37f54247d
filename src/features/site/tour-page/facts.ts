import {
  formatDates,
  largestGroup,
  pricePerPerson,
  type Offer,
} from '@/features/catalog/departures/offer'
import type { TourDay } from '@/features/catalog/tours/days'
import { addDays, daysBetween, formatDayAndMonth } from '@/lib/base/day'
import { count } from '@/lib/base/words'
import type { Tour } from '@/payload-types'

type Fact = { label: string; value: string }

const at = (day: string, place: string | null | undefined) =>
  [formatDayAndMonth(day), place].filter(Boolean).join(', ')

/** The facts grid: what the leading departure says, then what the editor added. */
export function tourFacts(
  { places, stay, facts, itinerary }: Tour,
  offer: Offer | undefined,
): Fact[] {
  const days = offer ? daysBetween(offer.startDate, offer.endDate) + 1 : (itinerary?.length ?? 0)
  const { nightsBefore, nightsAfter, checkInPlace, checkOutPlace, arrivalNote } = stay ?? {}
  const hasStay = nightsBefore != null || nightsAfter != null
  const nights = days - 1 + (nightsBefore ?? 0) + (nightsAfter ?? 0)
  const checkIn = offer && hasStay ? addDays(offer.startDate, -(nightsBefore ?? 0)) : undefined
  return [
    { label: 'Dates', value: offer && formatDates(offer) },
    {
      label: 'Duration',
      value: days && count(days, 'day') + (hasStay ? `, ${count(nights, 'night')}` : ''),
    },
    { label: 'Group size', value: offer && largestGroup(offer) },
    { label: 'Destinations', value: places },
    { label: 'Price', value: offer && pricePerPerson(offer) },
    { label: 'Check-in', value: checkIn && at(checkIn, checkInPlace) },
    { label: 'Check-out', value: checkIn && at(addDays(checkIn, nights), checkOutPlace) },
    { label: checkIn ? `On ${formatDayAndMonth(checkIn)}` : 'Arrival', value: arrivalNote },
    ...(facts ?? []),
  ].filter((fact): fact is Fact => Boolean(fact.value))
}

/** Numbers the days, and splits them wherever one starts a part. */
export function itineraryParts(days: TourDay[]) {
  const parts: { name?: string; days: (TourDay & { number: number })[] }[] = []
  days.forEach((day, index) => {
    if (day.startsPart || index === 0) parts.push({ name: day.startsPart || undefined, days: [] })
    parts.at(-1)?.days.push({ ...day, number: index + 1 })
  })
  return parts
}
