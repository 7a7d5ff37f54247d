import {
  restoreVersionOperation,
  type CollectionBeforeChangeHook,
  type CollectionSlug,
} from 'payload'
import { nounOf } from '@/features/catalog/content/find-uses'
import { endpoint } from '@/lib/cms/endpoint'
import { inTransaction } from '@/lib/db/transaction'

type State = { id: string; _status?: string | null; unlisted?: boolean | null }

function outcome(noun: string, isOnSite: boolean, draft: boolean) {
  if (!isOnSite) return `Restored as a draft. The ${noun} stays off the site until you publish it.`
  return draft
    ? 'Restored as a draft. Visitors see it once you publish.'
    : 'Restored and published. Visitors now see this version.'
}

/** Going back to an earlier text must not put a private client's tour on show. */
export const stayUnlisted: CollectionBeforeChangeHook = ({ data, req }) =>
  req.context.staysUnlisted ? { ...data, unlisted: true } : data

/**
 * Replaces Payload's route, which also restores the version's status. That could unpublish a live
 * page, or publish an unpublished one.
 */
export const restoreVersionEndpoint = (collection: CollectionSlug) =>
  endpoint({
    method: 'post',
    path: '/versions/:id',
    allow: 'editor',
    handle: (req) =>
      inTransaction(req, async () => {
        const { payload } = req
        const id = String(req.routeParams?.id)
        const records = { collection, depth: 0, req, overrideAccess: false }
        const { parent, version } = await payload.findVersionByID({ ...records, id })
        const stored: State = await payload.findByID({ ...records, id: parent })
        const latest: State = await payload.findByID({ ...records, id: parent, draft: true })
        const isOnSite = stored._status === 'published'
        const draft =
          !isOnSite || req.query.draft === 'true' || (version as State)._status !== 'published'
        req.context.staysUnlisted = stored.unlisted || latest.unlisted
        const restored = await restoreVersionOperation({
          collection: payload.collections[collection],
          id,
          draft,
          req,
        })
        return { ...restored, message: outcome(nounOf(payload, collection), isOnSite, draft) }
      }),
  })
