import type { Payload } from 'payload'
import type { Moved, Page } from '@/features/catalog/content/page'
import { findIndexAt } from '@/features/platform/page-registry/indexes'
import { LEGAL_PREFIX } from '@/features/platform/page-registry/legal-paths'
import { findRecordAt, pageCollections } from '@/features/platform/page-registry/records'
import type { FixedPath, PageCollection } from '@/features/platform/page-registry/registry'
import type { Site } from '@/payload-types'
import { ownLegalPage } from './legal-page'
import { fixedRenderers, indexRenderers, recordRenderers } from './renderers'

const isFixedPath = (path: string): path is FixedPath => path in fixedRenderers

async function findRecordPage<Collection extends PageCollection>(
  payload: Payload,
  site: Site,
  collection: Collection,
  path: string,
): Promise<Page | Moved | undefined> {
  const found = await findRecordAt(payload, collection, path)
  if (!found) return undefined
  if (found.path !== path) return { movedTo: found.path }
  return recordRenderers[collection](payload, site, found.record)
}

/** The page at a public path, or where it has moved to. */
export async function findPage(payload: Payload, site: Site, path: string) {
  if (isFixedPath(path)) return fixedRenderers[path](payload, site, { path })
  const legalPage = path.startsWith(LEGAL_PREFIX) && (await ownLegalPage(payload, path))
  if (legalPage) return legalPage
  let moved
  for (const collection of pageCollections) {
    const page = await findRecordPage(payload, site, collection, path)
    if (page && !('movedTo' in page)) return page
    moved ??= page
  }
  const index = await findIndexAt(payload, path)
  if (!index) return moved
  if (index.path !== path) return { movedTo: index.path }
  return indexRenderers[index.collection](payload, site, index)
}
