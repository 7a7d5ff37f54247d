import type { Payload, Where } from 'payload'
import type { Offer } from '@/features/catalog/departures/offer'
import { PUBLISHING, withDraftContent } from '@/features/catalog/departures/booked-tour'
import { listOffers } from '@/features/catalog/departures/queries'
import { coverOf, toPicture, toShareImage, type Picture } from '@/features/catalog/gallery/picture'
import { recordPath } from '@/features/platform/page-registry/records'
import { listed } from '@/lib/cms/access'
import type { Tour } from '@/payload-types'

export type TourLink = { id: string; title: string; path: string; updatedAt: string }
export type TourCard = TourLink &
  Pick<Tour, 'places' | 'summary'> & {
    cover?: Picture
    mailPicture?: { url: string; alt: string }
    offers: Offer[]
  }

const onSite = { collection: 'tours', where: listed, pagination: false } as const

const toLink = ({
  id,
  title,
  slug,
  updatedAt,
}: Pick<Tour, 'id' | 'title' | 'slug' | 'updatedAt'>): TourLink => ({
  id,
  title,
  path: recordPath('tours', slug ?? ''),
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

export type TourName = { id: string; slug: string; title: string }

/** Includes drafts, because an unpublished tour may still have past visits and inquiries. */
export async function tourNames(payload: Payload, where?: Where): Promise<TourName[]> {
  const { docs } = await payload.find({
    collection: 'tours',
    where,
    select: { slug: true, title: true, ...PUBLISHING },
    pagination: false,
  })
  const tours = await Promise.all(docs.map((tour) => withDraftContent(payload, tour)))
  return tours.map(({ id, slug, title }) => ({ id, slug: slug || id, title }))
}
