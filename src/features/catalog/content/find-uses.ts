import { Types } from 'mongoose'
import type {
  CollectionBeforeDeleteHook,
  CollectionSlug,
  FlattenedField,
  Payload,
  PayloadRequest,
} from 'payload'
import { pageCollections } from '@/features/platform/page-registry/records'
import { Refusal } from '@/lib/base/errors'
import { count, withAnd } from '@/lib/base/words'
import { hasRole, staff } from '@/lib/cms/access'
import { untypedCollection } from '@/lib/db/model'
import { referencePaths } from './reference-paths'

/** The most records of one kind that a refusal names. */
const MAX_NAMED = 5

/** What the admin calls one record of a collection, such as "tour". */
export const nounOf = ({ collections }: Payload, collection: CollectionSlug) =>
  String(collections[collection].config.labels.singular).toLowerCase()

type Target = { collection: CollectionSlug; id: string }
type User = { title?: string | null; question?: string | null; isPrivateTrip?: boolean | null }

/**
 * A pipeline for the records that name the target, as they are stored or in their newest draft. MongoDB runs
 * no `$unionWith` in a transaction, so this reads what is committed.
 */
function findingUsers(payload: Payload, slug: string, fields: FlattenedField[], target: Target) {
  const paths = referencePaths(fields, target.collection)
  if (!paths.length) return undefined
  const id = new Types.ObjectId(target.id)
  // Rich text holds ids as strings.
  const naming = (prefix: string) => ({
    $or: paths.map((path) => ({ [prefix + path]: { $in: [id, target.id] } })),
  })
  const words = (prefix: string) => ({
    title: `$${prefix}title`,
    question: `$${prefix}question`,
    isPrivateTrip: `$${prefix}isPrivateTrip`,
  })
  const versions = payload.db.versions[slug]?.collection.name
  const inDrafts = [
    { $match: { latest: true, ...naming('version.') } },
    { $project: { _id: '$parent', ...words('version.') } },
  ]
  return [
    { $match: naming('') },
    { $project: words('') },
    ...(versions ? [{ $unionWith: { coll: versions, pipeline: inDrafts } }] : []),
    { $match: { _id: { $ne: id } } },
    { $group: { _id: '$_id', user: { $last: '$$ROOT' } } },
    { $replaceWith: '$user' },
    { $sort: { _id: 1 } },
    { $limit: MAX_NAMED + 1 },
  ]
}

async function usesInRecords(req: PayloadRequest, slug: CollectionSlug, target: Target) {
  const { payload } = req
  const { flattenedFields } = payload.collections[slug].config
  const pipeline = findingUsers(payload, slug, flattenedFields, target)
  if (!pipeline) return []
  const users = await untypedCollection(payload, slug).aggregate<User>(pipeline).toArray()
  return users.map(({ title, question, isPrivateTrip }, index) => {
    if (index === MAX_NAMED) return `more ${nounOf(payload, slug)}s`
    if (isPrivateTrip && !staff({ req })) return 'a private trip'
    return `the ${nounOf(payload, slug)} “${title || question || 'Untitled'}”`
  })
}

async function usesInGlobals({ payload }: PayloadRequest, target: Target) {
  const uses = []
  for (const { slug, label, custom, flattenedFields } of payload.config.globals) {
    const pipeline = findingUsers(payload, slug, flattenedFields, target)
    if (!pipeline || custom?.skipsMissingRecords) continue
    const own = [{ $match: { globalType: slug } }, ...pipeline]
    if ((await payload.db.globals.collection.aggregate(own).toArray()).length)
      uses.push(`“${label}”`)
  }
  return uses
}

async function usesInContent(req: PayloadRequest, target: Target) {
  const uses = []
  for (const slug of [...pageCollections, 'legal-pages', 'faqs'] as const)
    uses.push(...(await usesInRecords(req, slug, target)))
  return [...new Set([...uses, ...(await usesInGlobals(req, target))])]
}

type Reference = {
  collection: CollectionSlug
  field: string
  one: string
  many?: string
  /** Others are told neither what these records are nor how many. */
  isOwnersOnly?: boolean
}

/** Refuses to delete a record that content, or one of `references`, still points to. */
export const refuseWhileInUse =
  (noun: string, advice: string, references: Reference[] = []): CollectionBeforeDeleteHook =>
  async ({ collection: { slug }, context, id, req }) => {
    if (context.isKnownUnused) return
    const uses = await usesInContent(req, { collection: slug, id: String(id) })
    for (const { collection, field, one, many, isOwnersOnly } of references) {
      const where = { [field]: { equals: id } }
      const { totalDocs } = await req.payload.count({ collection, where, req })
      if (!totalDocs) continue
      const isHidden = isOwnersOnly && !hasRole(req.user, 'owner')
      uses.push(isHidden ? 'records that only an owner sees' : count(totalDocs, one, many))
    }
    if (!uses.length) return
    const places = withAnd(uses)
    throw new Refusal(409, `This ${noun} is used by ${places}. ${advice}`)
  }
