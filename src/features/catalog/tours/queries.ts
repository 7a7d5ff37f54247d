import type { Payload } from 'payload'
import type { Offer } from '@/features/catalog/departures/offer'
import { listOffers } from '@/features/catalog/departures/queries'
import { coverOf, toPicture, toShareImage, type Picture } from '@/features/catalog/gallery/picture'
import { published } from '@/lib/cms/access'
import type { Tour } from '@/payload-types'
import { isWellFormedSlug } from './slug-rules'

export type TourLink = { id: string; title: string; path: string; updatedAt: string }
export type TourCard = TourLink &
  Pick<Tour, 'places' | 'summary'> & {
    cover?: Picture
    mailPicture?: { url: string; alt: string }
    offers: Offer[]
  }

const onSite = { collection: 'tours', where: published, pagination: false } as const

const toLink = ({
  id,
  title,
  slug,
  updatedAt,
}: Pick<Tour, 'id' | 'title' | 'slug' | 'updatedAt'>): TourLink => ({
  id,
  title,
  path: `/${slug}`,
  updatedAt,
})

export async function listTourLinks(payload: Payload): Promise<TourLink[]> {
  const { docs } = await payload.find({
    ...onSite,
    select: { title: true, slug: true, updatedAt: true },
  })
  return docs.map(toLink)
}

export async function listTourCards(payload: Payload): Promise<TourCard[]> {
  const select = {
    title: true,
    slug: true,
    updatedAt: true,
    places: true,
    summary: true,
    heroImage: true,
    gallery: true,
  } as const
  const [{ docs }, offers] = await Promise.all([
    payload.find({ ...onSite, select }),
    listOffers(payload),
  ])
  return docs.map((tour) => ({
    ...toLink(tour),
    places: tour.places,
    summary: tour.summary,
    cover: toPicture(coverOf(tour)),
    mailPicture: toShareImage(coverOf(tour)),
    offers: offers.filter(({ tourId }) => tourId === tour.id),
  }))
}

/** The present and former slugs of the published tours. */
export async function listTourSlugs(payload: Payload): Promise<string[]> {
  const { docs } = await payload.find({ ...onSite, select: { slug: true, publishedSlugs: true } })
  return docs.flatMap(({ slug, publishedSlugs }) => [slug ?? [], publishedSlugs ?? []].flat())
}

/** The published tour that has this slug, or else the one that had it last. */
export async function findTourBySlug(payload: Payload, slug: string): Promise<Tour | undefined> {
  if (!isWellFormedSlug(slug)) return undefined
  const { docs } = await payload.find({
    ...onSite,
    where: { ...published, or: [{ slug: { equals: slug } }, { publishedSlugs: { in: [slug] } }] },
    sort: '-updatedAt',
  })
  return docs.find((tour) => tour.slug === slug) ?? docs[0]
}

export type TourName = { id: string; slug: string; title: string }

/** Drafts too: a tour that is off the site still had its visits and inquiries. */
export async function tourNames(payload: Payload): Promise<TourName[]> {
  const { docs } = await payload.find({
    collection: 'tours',
    select: { slug: true, title: true },
    pagination: false,
  })
  return docs.map(({ id, slug, title }) => ({ id, slug: slug ?? id, title: title ?? 'Untitled' }))
}
