import type { CollectionAfterChangeHook, CollectionAfterDeleteHook } from 'payload'
import { isPastUse } from '@/features/trips/offline/last-day'
import { inSession } from '@/lib/db/transaction'
import type { Departure } from '@/payload-types'
import { endLink } from './links'
import { deleteGuideLinks, findGuideLink } from './store'

/** A link follows new dates while it works. Once it has expired, new dates must not revive it. */
export const keepExpiredLinkDead: CollectionAfterChangeHook<Departure> = async ({
  doc,
  previousDoc,
  operation,
  req,
}) => {
  if (operation !== 'update' || !isPastUse(previousDoc)) return
  if ((await findGuideLink(req, doc.id))?.linkId) await endLink(req, doc.id)
}

export const dropGuideLink: CollectionAfterDeleteHook = async ({ id, req }) => {
  await deleteGuideLinks(req.payload, [String(id)], await inSession(req))
}
