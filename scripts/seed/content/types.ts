import type { RequiredDataFromCollectionSlug } from 'payload'
import type { Departure, LegalPage } from '@/payload-types'
import type { PictureName, PictureSet } from './pictures'
import type { policies } from './policies'

/**
 * Looks up the ids of other samples. A sample that the owner has deleted gives undefined, or is
 * left out of its gallery.
 */
export type SampleIds = {
  picture: (name: PictureName) => string | undefined
  gallery: (set: PictureSet) => string[]
  policy: (name: keyof typeof policies) => string | undefined
  tour: (slug: string) => string | undefined
  page: (slug: string) => string | undefined
}

/** A departure without its year: days are `MM-DD`. */
export type SampleRun = Pick<
  Departure,
  'capacity' | 'minimumGroup' | 'priceCents' | 'bookingFeeCents' | 'fullyBooked'
> & { starts: string; ends: string; deadline?: string; timeZone: string }

export type SampleTour = {
  slug: string
  run: SampleRun
  page: (ids: SampleIds) => RequiredDataFromCollectionSlug<'tours'>
}

export type SampleLegalPage = Pick<LegalPage, 'title' | 'path' | 'intro' | 'sections'>
