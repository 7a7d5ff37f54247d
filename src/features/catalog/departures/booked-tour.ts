import type { Payload } from 'payload'
import type { Tour } from '@/payload-types'

/** What `withDraftContent` needs of a tour. */
export const PUBLISHING = { _status: true, publishedSlugs: true } as const

/**
 * A private trip's tour need not ever be published. Its record is then empty or out of date, and
 * what staff have written is in its latest draft, where any field may be missing.
 */
export async function withDraftContent<T extends Pick<Tour, 'id' | keyof typeof PUBLISHING>>(
  payload: Payload,
  tour: T,
  depth = 0,
): Promise<T & { title: string }> {
  const wasPublished = tour._status === 'published' || Boolean(tour.publishedSlugs?.length)
  const draft = wasPublished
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
