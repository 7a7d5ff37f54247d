import type { PayloadRequest } from 'payload'
import { withDraftContent } from '@/features/catalog/departures/booked-tour'
import { readPosition } from '@/features/catalog/maps/position'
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
    itinerary: proposal.days.map(({ title, text, position }) => ({
      title,
      description: toRichText(text),
      ...readPosition(position),
    })),
    included: toItems(proposal.included),
    excluded: toItems(proposal.excluded),
    practical: factsIn(proposal),
    stay: stayIn(proposal),
  }) satisfies Partial<Tour>

/** What a quote that starts from a tour begins with. */
export const fromTour = (tour: Tour) =>
  ({
    tour: tour.id,
    title: tour.title,
    places: tour.places ?? '',
    summary: tour.summary ?? '',
    days: (tour.itinerary ?? []).map(({ title, description, latitude, longitude }) => ({
      title: title ?? '',
      text: toPlainText(description),
      position: latitude == null || longitude == null ? '' : `${latitude}, ${longitude}`,
    })),
    included: fromItems(tour.included),
    excluded: fromItems(tour.excluded),
    ...factsIn(tour.practical),
    ...stayIn(tour.stay),
  }) satisfies Partial<Proposal>
