import type { Payload } from 'payload'
import { findRecordAt, pageCollections, whereOnSite } from './records'
import { indexPages, type IndexedCollection } from './registry'

type TopicCollection = (typeof indexPages)[IndexedCollection]['by'][number]['collection']

/** One page of an index. */
export type IndexPage = {
  collection: IndexedCollection
  path: string
  /** The record that narrows the index, such as a tag. */
  topic?: { collection: TopicCollection; id: string }
  /** The records on this page, in order. */
  ids: string[]
  /** Counted from 1. */
  number: number
  /** Every page of this index, the first one first. */
  paths: string[]
  /** Other paths that redirect here. */
  oldPaths: string[]
  updatedAt?: string
}

type Listed = { id: string; updatedAt: string } & Partial<Record<TopicCollection, string[]>>
type Topic = { id: string; slug: string; formerSlugs?: string[] }

export const indexedCollections = Object.keys(indexPages) as IndexedCollection[]

const numbered = (base: string, number: number) => `${base}/page/${number}`

/** A record that had the index's path before the index existed keeps it, and the index moves. */
export async function firstIndexPath(payload: Payload, collection: IndexedCollection) {
  const { path } = indexPages[collection]
  for (const other of pageCollections)
    if ((await findRecordAt(payload, other, path))?.path === path) return numbered(path, 1)
  return path
}

type Index = Pick<IndexPage, 'collection' | 'topic'> & {
  base: string
  first?: string
  oldBases?: string[]
}

function pagesOf({ base, first = base, oldBases = [], ...index }: Index, records: Listed[]) {
  const { perPage } = indexPages[index.collection]
  const paths = Array.from({ length: Math.ceil(records.length / perPage) }, (_, at) =>
    at ? numbered(base, at + 1) : first,
  )
  return paths.map((path, at): IndexPage => {
    const shown = records.slice(at * perPage, (at + 1) * perPage)
    const others = [base, ...oldBases].map((each) => numbered(each, at + 1))
    return {
      ...{ ...index, path, paths, number: at + 1 },
      ids: shown.map(({ id }) => id),
      oldPaths: [...others, ...(at ? [] : oldBases)].filter((each) => each !== path),
      updatedAt: shown.reduce((last, { updatedAt }) => (updatedAt > last ? updatedAt : last), ''),
    }
  })
}

/** Every page of a collection's index and of its topics. An index without records has none. */
export async function listIndexPages(payload: Payload, collection: IndexedCollection) {
  const { path, sort, by } = indexPages[collection]
  // Not `payload.find`, whose hooks are slow on a whole collection.
  const { docs: records } = await payload.db.find<Listed>({
    collection,
    where: whereOnSite(payload, collection),
    select: { updatedAt: true, ...Object.fromEntries(by.map((each) => [each.collection, true])) },
    sort: [sort, '-id'],
    pagination: false,
  })
  if (!records.length) return []
  const first = await firstIndexPath(payload, collection)
  const pages = pagesOf({ collection, base: path, first }, records)
  for (const { collection: field, prefix } of by) {
    const { docs: topics } = await payload.db.find<Topic>({ collection: field, pagination: false })
    const taken = new Set(topics.map(({ slug }) => slug))
    for (const { id, slug, formerSlugs = [] } of topics) {
      const oldBases = formerSlugs.filter((each) => !taken.has(each)).map((each) => prefix + each)
      const index = { collection, topic: { collection: field, id }, base: prefix + slug, oldBases }
      const own = records.filter((record) => record[field]?.includes(id))
      pages.push(...pagesOf(index, own))
    }
  }
  return pages
}

/** The page of an index that has this path, or used to have it. */
export async function findIndexAt(payload: Payload, path: string) {
  for (const collection of indexedCollections) {
    if (!`${path}/`.startsWith(`${indexPages[collection].path}/`)) continue
    const pages = await listIndexPages(payload, collection)
    return pages.find((page) => page.path === path || page.oldPaths.includes(path))
  }
  return undefined
}
