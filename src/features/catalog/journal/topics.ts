import type { Access, CollectionBeforeChangeHook, CollectionConfig, Field, Payload } from 'payload'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { slugFromTitle } from '@/features/catalog/content/slug-rules'
import { indexPages } from '@/features/platform/page-registry/registry'
import { invalidField } from '@/lib/base/errors'
import { collectionAccess, editors } from '@/lib/cms/access'
import { unlisted } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'
import { modelOf } from '@/lib/db/model'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import type { Tag } from '@/payload-types'

/** Tags and authors. Each has a page that lists its articles, at an address made from its name. */
export type TopicCollection = 'tags' | 'authors'

export const topicPath = (collection: TopicCollection, slug?: string | null) =>
  `${indexPages.articles.by.find((each) => each.collection === collection)?.prefix}${slug}`

const addressFields: Field[] = [
  { name: 'slug', type: 'text', unique: true, admin: unlisted },
  { name: 'formerSlugs', type: 'text', hasMany: true, admin: unlisted },
]

/** The address follows the name, and the old one is kept so that it can redirect. */
const addressFromName =
  (collection: TopicCollection): CollectionBeforeChangeHook<Tag> =>
  async ({ data, originalDoc, req }) => {
    const name = data.name?.trim()
    if (!name) throw invalidField('name', 'Type a name.')
    const slug = slugFromTitle(name)
    if (!slug) throw invalidField('name', 'The name needs a letter or a digit.')
    const { docs } = await req.payload.find({ collection, where: { slug: { equals: slug } }, req })
    const other = docs.find(({ id }) => id !== originalDoc?.id)
    if (other)
      throw invalidField('name', `“${other.name}” already exists. Use it, or choose another name.`)
    const known = new Set([...(originalDoc?.formerSlugs ?? []), originalDoc?.slug])
    return { ...data, name, slug, formerSlugs: [...known].filter((each) => each && each !== slug) }
  }

/** The ids of the tags or authors that a published article names. */
export const topicsInUse = (payload: Payload, collection: TopicCollection) =>
  modelOf(payload, 'articles')
    .distinct(collection, { _status: 'published' })
    .then((ids) => ids.filter(Boolean).map(String))

/** A tag or an author that only drafts name would give those drafts away. */
function editorsOrInUse(collection: TopicCollection): Access {
  const inUse = perContentVersion((payload) => topicsInUse(payload, collection))
  return async ({ req }) => editors({ req }) || { id: { in: await inUse(req.payload) } }
}

type Options = { noun: string; description: string; fields: Field[] }

export const topicCollection = (slug: TopicCollection, { noun, description, fields }: Options) =>
  shownOnSite<CollectionConfig>({
    slug,
    custom: noPersonalData,
    access: { ...collectionAccess({ read: editors, write: editors }), read: editorsOrInUse(slug) },
    defaultSort: 'name',
    disableDuplicate: true,
    admin: { description, useAsTitle: 'name' },
    hooks: {
      beforeChange: [addressFromName(slug)],
      beforeDelete: [refuseWhileInUse(noun, 'Remove it there first.')],
    },
    fields: [
      { name: 'name', type: 'text', required: true, maxLength: 80 },
      ...fields,
      ...addressFields,
    ],
  })
