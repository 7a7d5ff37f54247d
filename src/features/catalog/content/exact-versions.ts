import type {
  CollectionBeforeChangeHook,
  CollectionBeforeOperationHook,
  FlattenedField,
  GlobalBeforeChangeHook,
  Plugin,
} from 'payload'
import { editors } from '@/lib/cms/access'

type Data = Record<string, unknown>

/**
 * Finds the stored fields that the wanted version lacks. MongoDB replaces a group or a list as a
 * whole, so only top-level fields can be left over.
 */
const leftoverFields = (fields: FlattenedField[], stored: Data, wanted: Data) =>
  fields.filter(({ name }) => stored[name] != null && wanted[name] === undefined)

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

function emptyLeftovers(fields: FlattenedField[], stored: Data, data: Data) {
  for (const field of leftoverFields(fields, stored, data)) {
    // A unique field is skipped, because two records cannot both have null as their slug.
    if (!('unique' in field && field.unique))
      data[field.name] = Array.isArray(stored[field.name]) ? [] : null
  }
}

/**
 * Runs on every save, because a restored draft overwrites the published record only later, when it
 * is published.
 */
const emptyRecordLeftovers: CollectionBeforeChangeHook = async (hook) => {
  const { collection, data, originalDoc, req } = hook
  if (!originalDoc?.id) return
  const where = { id: { equals: originalDoc.id } }
  const stored = await req.payload.db.findOne({ collection: collection.slug, where, req })
  emptyLeftovers(collection.flattenedFields, { ...stored }, data)
}

const emptyGlobalLeftovers: GlobalBeforeChangeHook = async ({ data, global, req }) => {
  const { createdAt, ...stored } = {
    ...(await req.payload.db.findGlobal({ slug: global.slug, req })),
  }
  emptyLeftovers(global.flattenedFields, stored, data)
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
      beforeOperation: [...beforeOperation, keepUnseenDraft],
      beforeChange: [...beforeChange, emptyRecordLeftovers],
    }
    return { ...collection, hooks }
  }),
  globals: config.globals?.map((global) => {
    if (!global.versions) return global
    const beforeChange = [...(global.hooks?.beforeChange ?? []), emptyGlobalLeftovers]
    return { ...global, hooks: { ...global.hooks, beforeChange } }
  }),
})
