import type { Payload, PayloadRequest } from 'payload'
import type { Tour } from '@/payload-types'

/** What `withDraftContent` needs of a tour. */
export const PUBLISHING = { _status: true, publishedSlugs: true } as const

const wasPublished = (tour: Pick<Tour, keyof typeof PUBLISHING>) =>
  tour._status === 'published' || Boolean(tour.publishedSlugs?.length)

/**
 * A private trip's tour need not ever be published. Its record is then empty or out of date, and
 * what staff have written is in its latest draft, where any field may be missing.
 */
export async function withDraftContent<T extends Pick<Tour, 'id' | keyof typeof PUBLISHING>>(
  payload: Payload,
  tour: T,
  depth = 0,
): Promise<T & { title: string }> {
  const draft = wasPublished(tour)
    ? undefined
    : await payload.findByID({
        collection: 'tours',
        id: tour.id,
        draft: true,
        depth,
        disableErrors: true,
      })
  const latest: T & { title?: string } = { ...tour, ...draft }
  return { ...latest, title: latest.title?.trim() || 'Tour' }
}

/** The title that `withDraftContent` gives, read in the request's transaction. */
export async function titleOfTour(req: PayloadRequest, id: string) {
  const read = (draft: boolean) =>
    req.payload.findByID({
      collection: 'tours',
      id,
      select: { title: true, ...PUBLISHING },
      draft,
      disableErrors: true,
      req,
    })
  const stored = await read(false)
  const tour = stored && (wasPublished(stored) ? stored : await read(true))
  return tour ? tour.title?.trim() || 'Tour' : undefined
}
