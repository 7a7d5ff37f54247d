import type { FieldHook } from 'payload'
import { listRecordPaths, pageCollections } from '@/features/platform/page-registry/records'
import { idOf } from '@/lib/cms/relation'
import { perContentVersion } from '@/lib/runtime/per-content-version'

/** A link in rich text that names a record instead of an address. */
export const isPageLink = (link?: { linkType?: unknown }) => link?.linkType === 'internal'

const listedPaths = perContentVersion(async (payload) => {
  const lists = await Promise.all(pageCollections.map((each) => listRecordPaths(payload, each)))
  return new Map(lists.flat().flatMap(({ id, path, isListed }) => (isListed ? [[id, path]] : [])))
})

/**
 * Gives such a link the record's present address whenever the text is read, so that pages, mail and
 * papers all print it as any other link. A record that is not on show has none.
 */
export const followLinkedPage: FieldHook = async ({ value, siblingData, req }) => {
  if (!isPageLink(siblingData)) return value
  return (await listedPaths(req.payload)).get(idOf(siblingData.doc?.value) ?? '') ?? null
}
