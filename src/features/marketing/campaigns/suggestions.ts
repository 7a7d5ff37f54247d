import type { Payload } from 'payload'
import { coverOf, toShareImage } from '@/features/catalog/gallery/picture'
import { tourNoun } from '@/features/platform/company/company'
import { listed } from '@/lib/cms/access'
import { loaded } from '@/lib/cms/relation'
import type { Site, Tour } from '@/payload-types'
import { lengthOf, shortened } from './rules'

const distinct = (lines: (string | null | undefined)[], length: number) => [
  ...new Map(
    lines.flatMap((line) =>
      line && lengthOf(line) <= length ? [[line.toLowerCase(), line] as const] : [],
    ),
  ).values(),
]

function suggestFor(site: Site, tour: Pick<Tour, 'title' | 'places' | 'summary'> | undefined) {
  const places = tour?.places?.split(/,| and /).map((place) => place.trim()) ?? ['']
  const keywords = [
    tour?.title,
    ...places.flatMap((place) => [`${place} ${tourNoun(site)}`, `${place} guided tour`]),
  ]
  return {
    headlines: distinct(
      [
        tour?.title,
        tour?.places && `Discover ${tour.places}`,
        site.name,
        'Travel with a Guide',
        'Travel in a Small Group',
        'See Dates and Prices',
      ],
      30,
    ),
    descriptions: distinct(
      [
        tour && (shortened(tour.summary ?? '', 90) || `${tour.title}: see the route and dates.`),
        shortened(site.tagline ?? '', 90),
        'Guided journeys, planned by people who know the way.',
        'Read the itinerary, ask us anything, and book your seat online.',
      ],
      90,
    ),
    keywords: distinct(
      keywords.map((line) =>
        line
          ?.toLowerCase()
          .replace(/[^\p{L}\p{N}]+/gu, ' ')
          .trim()
          .split(' ')
          .slice(0, 10)
          .join(' '),
      ),
      80,
    ),
  }
}

const picturesOf = (tour: Tour) => [
  ...new Map(
    [coverOf(tour), ...(tour.gallery ?? [])].flatMap((upload) => {
      const id = loaded(upload)?.id
      const share = toShareImage(upload)
      return id && share ? [[id, { id, url: share.url, alt: share.alt }] as const] : []
    }),
  ).values(),
]

/** Suggested ad texts and pictures: for all tours together, and for each listed tour. */
export async function suggestions(payload: Payload) {
  const [site, { docs }] = await Promise.all([
    payload.findGlobal({ slug: 'site', depth: 0 }),
    payload.find({ collection: 'tours', where: listed, depth: 1, pagination: false }),
  ])
  const covers = docs.flatMap((tour) => picturesOf(tour).slice(0, 1))
  return {
    general: {
      id: '',
      title: 'All tours',
      landingPath: '/tours',
      pictures: covers,
      ...suggestFor(site, undefined),
    },
    tours: docs.map((tour) => ({
      id: tour.id,
      title: tour.title,
      landingPath: `/${tour.slug}`,
      pictures: picturesOf(tour),
      ...suggestFor(site, tour),
    })),
  }
}

export type Suggestion = Awaited<ReturnType<typeof suggestions>>['general']
