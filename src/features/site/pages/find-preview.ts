import type { DataFromCollectionSlug, Payload, TypedUser } from 'payload'
import { nounOf } from '@/features/catalog/content/find-uses'
import { pageCollections } from '@/features/platform/page-registry/records'
import type { PageCollection } from '@/features/platform/page-registry/registry'
import { isId } from '@/lib/cms/relation'
import type { Site } from '@/payload-types'
import { recordRenderers } from './renderers'

type Request = { payload: Payload; site: Site; user: TypedUser; id: string }

async function recordPreview<Collection extends PageCollection>(
  { payload, site, user, id }: Request,
  collection: Collection,
) {
  const query = { collection, id, draft: true, disableErrors: true } as const
  // Only whether the user may see it is asked with their access. It is read as the public page
  // reads it.
  if (!(await payload.findByID({ ...query, user, overrideAccess: false, depth: 0 }))) return
  const draft = (await payload.findByID(query)) as DataFromCollectionSlug<Collection>
  const title = draft.title || `Untitled ${nounOf(payload, collection)}`
  return recordRenderers[collection](payload, site, { ...draft, title })
}

/** The page as it would be if the newest draft of this record were published. */
export async function findPreview(request: Request) {
  if (!isId(request.id)) return undefined
  for (const collection of pageCollections) {
    const page = await recordPreview(request, collection)
    if (page) return page
  }
  return undefined
}
