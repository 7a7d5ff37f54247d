import type {
  CollectionBeforeChangeHook,
  Field,
  FieldHook,
  PayloadRequest,
  TextFieldSingleValidation,
} from 'payload'
import { lockPaths } from '@/features/platform/page-registry/path-locks'
import {
  pageCollections,
  recordPath,
  slugAt,
  whereOnSite,
} from '@/features/platform/page-registry/records'
import { recordPages, type PageCollection } from '@/features/platform/page-registry/registry'
import { unlisted } from '@/lib/cms/fields'
import { nounOf } from './find-uses'
import { slugFromTitle, slugFromTyped, slugProblem } from './slug-rules'

type PageRecord = {
  id: string
  title?: unknown
  slug?: string | null
  publishedSlugs?: string[] | null
  _status?: string | null
}

/** Without drafts, every save is public. */
const isPublished = (req: PayloadRequest, collection: PageCollection, data: Partial<PageRecord>) =>
  !req.payload.collections[collection].config.versions?.drafts || data._status === 'published'

/** Tidies what was typed, but not on autosave, which would rewrite half-typed text. */
const tidySlug =
  (collection: PageCollection): FieldHook<PageRecord, unknown, Partial<PageRecord>> =>
  ({ value, siblingData: data, originalDoc, req }) => {
    if (value) {
      return typeof value === 'string' && req.query?.autosave !== 'true'
        ? slugFromTyped(value, recordPages[collection].prefix) || value
        : value
    }
    // An empty slug would break the unique index as soon as a second draft had none.
    delete data.slug
    const title = data.title ?? originalDoc?.title
    // The slug is generated only on publishing, so that a working title does not become the URL.
    if (isPublished(req, collection, data) && typeof title === 'string') return slugFromTitle(title)
    return originalDoc?.slug ? value : undefined
  }

/** The records that have this path. A draft has it only within its own collection. */
async function holdersOf(req: PayloadRequest, own: PageCollection, path: string) {
  const holders = []
  for (const collection of pageCollections) {
    const slug = slugAt(collection, path)
    if (!slug) continue
    const { docs } = await req.payload.find({
      collection,
      where: {
        slug: { equals: slug },
        ...(collection !== own && whereOnSite(req.payload, collection)),
      },
      depth: 0,
      pagination: false,
      req,
    })
    holders.push(...docs.map((record: PageRecord) => ({ ...record, collection })))
  }
  return holders
}

const validateSlug =
  (collection: PageCollection): TextFieldSingleValidation =>
  async (value, { id, req, event, data }) => {
    if (event === 'onChange') return true
    if (!value) {
      return (
        !isPublished(req, collection, data) ||
        'Type an address in Latin letters, such as baltic-tour.'
      )
    }
    const holders = await holdersOf(req, collection, recordPath(collection, value))
    const own = holders.find((each) => each.id === id)
    // A page that is public keeps its address, even if a later version of the site reserves it.
    if (own && isPublished(req, collection, own)) return true
    const other = holders.find((each) => each !== own)
    if (!other) return slugProblem(value, recordPages[collection].prefix) ?? true
    return `The ${nounOf(req.payload, other.collection)} “${other.title}” already has this address.`
  }

/** The address fields of a collection in the registry's `recordPages`. It must also have a `title`. */
export const slugFields = (collection: PageCollection): Field[] => [
  {
    name: 'slug',
    label: 'Address',
    type: 'text',
    unique: true,
    validate: validateSlug(collection),
    disableDuplicate: true,
    hooks: { beforeValidate: [tidySlug(collection)] },
    admin: {
      position: 'sidebar',
      description: `The page is at ${recordPages[collection].prefix}address, which may hold slashes. If empty, it is made from the title when you publish. When you change it, the old address redirects.`,
    },
  },
  { name: 'publishedSlugs', type: 'text', hasMany: true, index: true, admin: unlisted },
]

/**
 * Keeps every address under which the record was ever public, so that old links can be redirected.
 * It reads the stored record, since `data` and `originalDoc` may come from an older version. A new
 * address is locked, so that a record of another collection cannot take it at the same moment.
 */
export const rememberPublishedSlug =
  (collection: PageCollection): CollectionBeforeChangeHook<PageRecord> =>
  async ({ data, originalDoc, req }) => {
    const stored = originalDoc?.id
      ? await req.payload.findByID({ collection, id: originalDoc.id, depth: 0, req })
      : undefined
    const known = stored?.publishedSlugs ?? []
    const slug = isPublished(req, collection, data) && data.slug
    data.publishedSlugs = slug ? [...new Set([...known, slug])] : known
    if (slug && !(stored?.slug === slug && isPublished(req, collection, stored)))
      await lockPaths(req, recordPath(collection, slug))
    return data
  }
