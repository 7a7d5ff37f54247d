import {
  deepMergeWithSourceArrays,
  type CollectionBeforeChangeHook,
  type CollectionBeforeOperationHook,
  type FlattenedField,
  type GlobalBeforeOperationHook,
  type Plugin,
} from 'payload'
import { editors } from '@/lib/cms/access'
import { sessionOf } from '@/lib/db/transaction'

type Data = Record<string, unknown>

/**
 * Finds the stored fields that the wanted version lacks. MongoDB replaces a group or a list as a
 * whole, so only top-level fields can be left over.
 */
const leftoverFields = (fields: FlattenedField[], stored: Data, wanted: Data) =>
  fields.filter(({ name }) => stored[name] != null && wanted[name] === undefined)

/**
 * "Revert to published" sends the published record back as a save, and Payload fills its empty
 * fields from the newest draft. To prevent that, a save that carries the published record's
 * `updatedAt` is based on the published record instead.
 */
const startFromPublished: CollectionBeforeOperationHook = async (hook) => {
  const { args, collection, operation, req } = hook
  if (operation !== 'update' || !collection.versions?.drafts || !editors({ req })) return
  if (!('id' in args) || !('data' in args) || args.draft) return
  const data = args.data as Data | undefined
  if (!data?.updatedAt) return
  const where = { id: { equals: args.id } }
  const stored: Data | null = await req.payload.db.findOne({
    collection: collection.slug,
    where,
    req,
  })
  if (stored?.updatedAt !== data.updatedAt) return
  // This Payload flag stops it from filling in missing values, even in rich text links.
  req.context.isRestoringVersion = true
  Object.assign(data, deepMergeWithSourceArrays(stored, data))
}

/**
 * An autosave normally overwrites the previous autosave. If this form never loaded that draft, a
 * new version is saved instead, so that the draft is not lost.
 */
const keepUnseenDraft: CollectionBeforeOperationHook = async (hook) => {
  const { args, collection, operation, req } = hook
  if (operation !== 'update' || !('id' in args) || !('autosave' in args) || !args.autosave) return
  const shown = (args.data as Data | undefined)?.updatedAt
  if (!shown || !editors({ req })) return
  const { docs } = await req.payload.db.findVersions<Data>({
    collection: collection.slug,
    where: { parent: { equals: args.id }, latest: { equals: true } },
    limit: 1,
    pagination: false,
    req,
  })
  if (docs[0]?.version.updatedAt !== shown) args.autosave = false
}

/**
 * Runs on every save, because a restored draft overwrites the published record only later, when it
 * is published.
 */
const emptyLeftOverFields: CollectionBeforeChangeHook = async (hook) => {
  const { collection, data, originalDoc, req } = hook
  if (!originalDoc?.id) return
  const where = { id: { equals: originalDoc.id } }
  const stored = await req.payload.db.findOne({ collection: collection.slug, where, req })
  for (const field of leftoverFields(collection.flattenedFields, { ...stored }, data)) {
    // A unique field is skipped, because two records cannot both have null as their slug.
    if (!('unique' in field && field.unique))
      data[field.name] = Array.isArray((stored as Data)[field.name]) ? [] : null
  }
}

/**
 * Payload restores a global's version without running the change hooks, so the leftover fields are
 * removed here first.
 */
const removeLeftOverFields: GlobalBeforeOperationHook = async ({
  args,
  global,
  operation,
  req,
}) => {
  if (operation !== 'restoreVersion' || !(args.overrideAccess || editors({ req }))) return
  const { db } = req.payload
  const where = { id: { equals: args.id } }
  const [found] = (await db.findGlobalVersions<Data>({ global: global.slug, where, req })).docs
  if (!found) return
  const stored = await db.findGlobal({ slug: global.slug, req })
  const names = leftoverFields(global.flattenedFields, { ...stored }, found.version).map(
    ({ name }) => name,
  )
  if (!names.length) return
  const session = await sessionOf(req)
  await db.globals.collection.updateOne({ globalType: global.slug }, [{ $unset: names }], {
    session,
  })
}

/**
 * Makes restoring a version give exactly that version, without fields that were filled in later.
 */
export const exactVersions: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map((collection) => {
    if (!collection.versions) return collection
    const { beforeOperation = [], beforeChange = [], ...others } = collection.hooks ?? {}
    const hooks = {
      ...others,
      beforeOperation: [...beforeOperation, startFromPublished, keepUnseenDraft],
      beforeChange: [...beforeChange, emptyLeftOverFields],
    }
    return { ...collection, hooks }
  }),
  globals: config.globals?.map((global) => {
    if (!global.versions) return global
    const beforeOperation = [...(global.hooks?.beforeOperation ?? []), removeLeftOverFields]
    return { ...global, hooks: { ...global.hooks, beforeOperation } }
  }),
})
