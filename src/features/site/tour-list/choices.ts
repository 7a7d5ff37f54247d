import type { Offer } from '@/features/catalog/departures/offer'
import type { TourCard } from '@/features/catalog/tours/queries'
import { addMonths, formatMonth } from '@/lib/base/day'
import { placesIn } from './places'

/** Up to this many tours are read more quickly than they are filtered. */
export const MAX_UNFILTERED = 6

/** Every month in which a departure runs, as `2027-11`. */
function monthsOf({ startDate, endDate }: Offer) {
  const months = []
  for (
    let first = `${startDate.slice(0, 7)}-01`;
    first <= endDate && months.length < 12;
    first = addMonths(first, 1)
  )
    months.push(first.slice(0, 7))
  return months
}

/** What the filter offers, and what it knows of each tour. */
export function filterChoices(cards: Pick<TourCard, 'id' | 'places' | 'offers'>[]) {
  const tours = cards.map(({ id, places, offers }) => ({
    id,
    place: placesIn(places).map(({ value }) => value),
    month: [...new Set(offers.filter(({ status }) => status !== 'closed').flatMap(monthsOf))],
  }))
  const places = new Map(
    cards.flatMap(({ places }) => placesIn(places)).map((place) => [place.value, place]),
  )
  const months = [...new Set(tours.flatMap(({ month }) => month))].sort()
  return {
    tours,
    options: {
      place: [...places.values()].sort((a, b) => a.label.localeCompare(b.label, 'en')),
      month: months.map((value) => ({ value, label: formatMonth(`${value}-01`) })),
    },
  }
}

export type FilterChoices = ReturnType<typeof filterChoices>
