import type {
  CollectionBeforeChangeHook,
  Field,
  FieldHook,
  PayloadRequest,
  TextFieldSingleValidation,
} from 'payload'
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
        ? slugFromTyped(value) || value
        : value
    }
    // An empty slug would break the unique index as soon as a second draft had none.
    delete data.slug
    const title = data.title ?? originalDoc?.title
    // The slug is generated only on publishing, so that a working title does not become the URL.
    if (isPublished(req, collection, data) && typeof title === 'string') return slugFromTitle(title)
    return originalDoc?.slug ? value : undefined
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
    const problem = slugProblem(value, recordPages[collection].prefix)
    if (problem) return problem
    const { docs } = await req.payload.find({
      collection,
      where: { slug: { equals: value }, ...(id && { id: { not_equals: id } }) },
      select: { title: true },
      req,
    })
    if (!docs[0]) return true
    return `The ${nounOf(req.payload, collection)} “${docs[0].title}” already has this address.`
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
      description: `The page is at ${recordPages[collection].prefix}address. If empty, it is made from the title when you publish. When you change it, the old address redirects.`,
    },
  },
  { name: 'publishedSlugs', type: 'text', hasMany: true, index: true, admin: unlisted },
]

/**
 * Keeps every address under which the record was ever public, so that old links can be redirected.
 * It reads the stored record, since `data` and `originalDoc` may come from an older version.
 */
export const rememberPublishedSlug =
  (collection: PageCollection): CollectionBeforeChangeHook<PageRecord> =>
  async ({ data, originalDoc, req }) => {
    const stored = originalDoc?.id
      ? await req.payload.findByID({ collection, id: originalDoc.id, depth: 0, req })
      : undefined
    const known = stored?.publishedSlugs ?? []
    data.publishedSlugs =
      isPublished(req, collection, data) && data.slug ? [...new Set([...known, data.slug])] : known
    return data
  }
