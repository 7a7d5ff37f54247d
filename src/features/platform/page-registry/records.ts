import type { DataFromCollectionSlug, Payload, Where } from 'payload'
import { published } from '@/lib/cms/access'
import { recordPages, type PageCollection } from './registry'

/** What the registry reads of a record that has a page. */
type PageRecord = {
  slug?: string | null
  publishedSlugs?: string[] | null
  unlisted?: boolean | null
}

export const pageCollections = Object.keys(recordPages) as PageCollection[]

export const recordPath = (collection: PageCollection, slug: string) =>
  recordPages[collection].prefix + slug

/** The slug that a record of this collection would need in order to be at this path. */
export function slugAt(collection: PageCollection, path: string) {
  const { prefix } = recordPages[collection]
  return path.startsWith(prefix) ? path.slice(prefix.length) : ''
}

/** Chooses the records that visitors can see. */
export const whereOnSite = (payload: Payload, collection: PageCollection): Where =>
  payload.collections[collection].config.versions?.drafts ? published : {}

/** The records of a collection that have a page now, each with its present path and its old ones. */
export async function listRecordPaths(payload: Payload, collection: PageCollection) {
  const { docs } = await payload.find({
    collection,
    where: whereOnSite(payload, collection),
    select: { slug: true, publishedSlugs: true, unlisted: true, updatedAt: true },
    pagination: false,
  })
  return docs.flatMap(({ id, updatedAt, ...record }) => {
    const { slug, publishedSlugs, unlisted }: PageRecord = record
    if (!slug) return []
    const oldSlugs = (unlisted ? [] : publishedSlugs?.filter((each) => each !== slug)) ?? []
    const oldPaths = oldSlugs.map((each) => recordPath(collection, each))
    return { id, updatedAt, path: recordPath(collection, slug), oldPaths, isListed: !unlisted }
  })
}

/**
 * The record whose page is at this path, or else the latest record that used to have the path. An
 * unlisted record's old path may be widely known, so it does not lead to the new one.
 */
export async function findRecordAt<Collection extends PageCollection>(
  payload: Payload,
  collection: Collection,
  path: string,
) {
  const slug = slugAt(collection, path)
  if (!slug) return undefined
  const or: Where[] = [{ slug: { equals: slug } }, { publishedSlugs: { in: [slug] } }]
  const { docs } = await payload.find({
    collection,
    where: { ...whereOnSite(payload, collection), or },
    sort: '-updatedAt',
    pagination: false,
  })
  const records = docs as (DataFromCollectionSlug<Collection> & PageRecord)[]
  const record =
    records.find((each) => each.slug === slug) ?? records.find((each) => !each.unlisted)
  return record?.slug ? { record, path: recordPath(collection, record.slug) } : undefined
}
