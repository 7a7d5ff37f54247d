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

/** MongoDB replaces a group or a list whole, so only a field at the top can be left over. */
const leftOver = (fields: FlattenedField[], stored: Data, wanted: Data) =>
  fields.filter(({ name }) => stored[name] != null && wanted[name] === undefined)

/**
 * "Revert to published" reads the published record and sends it back, and Payload fills what it
 * lacks from the newest draft. A save that names the published record's time starts from that record.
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
  // Payload's own switch for filling in nothing, down to the links in rich text.
  req.context.isRestoringVersion = true
  Object.assign(data, deepMergeWithSourceArrays(stored, data))
}

/** An autosave replaces the one before it. From a form that never saw that one, it is a new version. */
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

/** On every save, since a restored draft meets the published record only when it is published. */
const emptyLeftOverFields: CollectionBeforeChangeHook = async (hook) => {
  const { collection, data, originalDoc, req } = hook
  if (!originalDoc?.id) return
  const where = { id: { equals: originalDoc.id } }
  const stored = await req.payload.db.findOne({ collection: collection.slug, where, req })
  for (const field of leftOver(collection.flattenedFields, { ...stored }, data)) {
    // Two records cannot both have null as their address.
    if (!('unique' in field && field.unique))
      data[field.name] = Array.isArray((stored as Data)[field.name]) ? [] : null
  }
}

/** A global's version is written as it is, past every hook that could complete it. */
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
  const names = leftOver(global.flattenedFields, { ...stored }, found.version).map(
    ({ name }) => name,
  )
  if (!names.length) return
  const session = await sessionOf(req)
  await db.globals.collection.updateOne({ globalType: global.slug }, [{ $unset: names }], {
    session,
  })
}

/** Makes going back to a version give that version, without what was added since. */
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
