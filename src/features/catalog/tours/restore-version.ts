import { restoreVersionOperation, type CollectionBeforeChangeHook } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { staff } from '@/lib/cms/access'
import { endpoint } from '@/lib/cms/endpoint'
import { inTransaction } from '@/lib/db/transaction'

function outcome(isOnSite: boolean, draft: boolean) {
  if (!isOnSite) return 'Restored as a draft. The tour stays off the site until you publish it.'
  return draft
    ? 'Restored as a draft. Visitors see it once you publish.'
    : 'Restored and published. Visitors now see this version.'
}

/** Going back to an earlier text must not put a private client's tour on show. */
export const stayUnlisted: CollectionBeforeChangeHook = ({ data, req }) =>
  req.context.staysUnlisted ? { ...data, unlisted: true } : data

/**
 * Replaces Payload's route, which also restores the version's status. That could unpublish a live
 * tour, or publish an unpublished tour.
 */
export const restoreVersionEndpoint = endpoint({
  method: 'post',
  path: '/versions/:id',
  allow: 'editor',
  handle: (req) =>
    inTransaction(req, async () => {
      const { payload } = req
      const id = String(req.routeParams?.id)
      const tours = { collection: 'tours', depth: 0, req } as const
      const { parent, version } = await payload.findVersionByID({ ...tours, id })
      const stored = await payload.findByID({ ...tours, id: parent })
      if (stored.isPrivateTrip && !staff({ req }))
        throw new Refusal(403, 'Your role does not allow this.')
      const isOnSite = stored._status === 'published'
      const draft = !isOnSite || req.query.draft === 'true' || version._status !== 'published'
      const latest = await payload.findByID({ ...tours, id: parent, draft: true })
      req.context.staysUnlisted = stored.unlisted || latest.unlisted
      const collection = payload.collections.tours
      const tour = await restoreVersionOperation({ collection, id, draft, req })
      return { ...tour, message: outcome(isOnSite, draft) }
    }),
})
