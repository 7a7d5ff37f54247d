import {
  restoreVersionOperation,
  type CollectionBeforeChangeHook,
  type CollectionSlug,
  type GlobalSlug,
} from 'payload'
import { nounOf } from '@/features/catalog/content/find-uses'
import { recordOf } from '@/features/platform/saves/compare'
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
        const ended = req.context.endedSchedule ? ' Publishing is no longer scheduled.' : ''
        const message = outcome(nounOf(payload, collection), isOnSite, draft) + ended
        return { ...restored, message }
      }),
  })

/** Replaces Payload's route, which would put a draft version on the site. */
export const restoreGlobalEndpoint = (slug: GlobalSlug) =>
  endpoint({
    method: 'post',
    path: '/versions/:id',
    allow: 'editor',
    handle: (req) =>
      inTransaction(req, async () => {
        const page = { slug, depth: 0, req }
        const id = String(req.routeParams?.id)
        const { version } = await req.payload.findGlobalVersionByID({ ...page, id })
        const { updatedAt, _status, ...content } = recordOf(version)
        const draft = req.query.draft === 'true' || _status !== 'published'
        // This Payload flag stops it from filling the version's empty fields from a later one.
        req.context.isRestoringVersion = true
        const data: object = { ...content, _status: draft ? 'draft' : 'published' }
        const doc = await req.payload.updateGlobal({ ...page, data, draft })
        return { doc, message: outcome('page', true, draft) }
      }),
  })
