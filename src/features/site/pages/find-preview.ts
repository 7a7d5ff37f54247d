import type { DataFromCollectionSlug, Payload, TypedUser } from 'payload'
import { nounOf } from '@/features/catalog/content/find-uses'
import { pageCollections } from '@/features/platform/page-registry/records'
import type { FixedPath, PageCollection } from '@/features/platform/page-registry/registry'
import { isId } from '@/lib/cms/relation'
import type { Site } from '@/payload-types'
import { faqPreview } from './faq-page'
import { legalPreview } from './legal-page'
import { fixedRenderers, recordRenderers } from './renderers'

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

async function textPreview({ payload, site, id }: Request) {
  const query = { id, draft: true, depth: 0, disableErrors: true } as const
  const faq = await payload.findByID({ ...query, collection: 'faqs' })
  if (faq) return faqPreview(payload, site, faq)
  const legalPage = await payload.findByID({ ...query, collection: 'legal-pages' })
  return legalPage ? legalPreview(payload, site, legalPage) : undefined
}

/** The page as it would be if the newest draft were published. `id` may be a global's slug. */
export async function findPreview(request: Request) {
  const { payload, site, id } = request
  const global = payload.config.globals.find(({ slug }) => slug === id)
  const path = global?.custom?.pagePath as FixedPath | undefined
  if (path) return fixedRenderers[path](payload, site, { path, draft: true })
  if (!isId(id)) return undefined
  for (const collection of pageCollections) {
    const page = await recordPreview(request, collection)
    if (page) return page
  }
  return textPreview(request)
}
