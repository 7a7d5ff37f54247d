import type { PayloadRequest } from 'payload'
import { withDraftContent } from '@/features/catalog/departures/booked-tour'
import { formatPosition, readPosition } from '@/features/catalog/maps/position'
import type { TourDay } from '@/features/catalog/tours/days'
import { FACT_NAMES } from '@/features/catalog/tours/practical-facts'
import type { Tour } from '@/payload-types'
import { nonEmptyLines, toPlainText, toRichText, withoutBullet } from './day-text'

import type { Proposal } from './schema'

type Fact = (typeof FACT_NAMES)[number]

const factsIn = (source: Partial<Record<Fact, string | null>> | undefined) =>
  Object.fromEntries(FACT_NAMES.map((name) => [name, source?.[name] ?? ''])) as Record<Fact, string>

const stayIn = (source: Tour['stay']) => ({
  nightsBefore: source?.nightsBefore,
  nightsAfter: source?.nightsAfter,
  checkInPlace: source?.checkInPlace ?? '',
  checkOutPlace: source?.checkOutPlace ?? '',
})

const toItems = (text: string) => nonEmptyLines(text).map((line) => ({ item: withoutBullet(line) }))

const fromItems = (items: Tour['included']) => (items ?? []).map(({ item }) => item).join('\n')

/** A tour as its travellers see it, unless it has been deleted. */
export async function findTour(req: PayloadRequest, id: string, depth = 0) {
  const query = { collection: 'tours', id, depth, disableErrors: true, req } as const
  const tour = id && (await req.payload.findByID(query))
  return tour ? withDraftContent(req.payload, tour, depth) : undefined
}

/** The description of a quoted trip, in the fields of a tour. */
export const asTour = (proposal: Proposal) =>
  ({
    title: proposal.title,
    places: proposal.places,
    summary: proposal.summary,
    itinerary: proposal.days.map(({ title, text, place, position, lodging }) => ({
      title,
      placeName: place,
      lodging,
      description: toRichText(text),
      ...readPosition(position),
    })),
    included: toItems(proposal.included),
    excluded: toItems(proposal.excluded),
    practical: factsIn(proposal),
    stay: stayIn(proposal),
  }) satisfies Partial<Tour>

/** A day that still has its title from the tour that the quote started from has that day's pictures. */
export const withPicturesOf = (source: Tour | undefined, days: TourDay[]) =>
  days.map((day) => ({
    ...day,
    pictures: source?.itinerary?.find(({ title }) => title === day.title)?.pictures,
  }))

/** What a quote that starts from a tour begins with. */
export const fromTour = (tour: Tour) =>
  ({
    tour: tour.id,
    title: tour.title,
    places: tour.places ?? '',
    summary: tour.summary ?? '',
    days: (tour.itinerary ?? []).map((day) => ({
      title: day.title ?? '',
      text: toPlainText(day.description),
      place: day.placeName ?? '',
      position: formatPosition(day),
      lodging: day.lodging ?? '',
    })),
    included: fromItems(tour.included),
    excluded: fromItems(tour.excluded),
    ...factsIn(tour.practical),
    ...stayIn(tour.stay),
  }) satisfies Partial<Proposal>
