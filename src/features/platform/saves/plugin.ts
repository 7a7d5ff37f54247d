import type {
  CollectionBeforeOperationHook,
  CollectionConfig,
  GlobalBeforeOperationHook,
  GlobalConfig,
  Plugin,
} from 'payload'
import { hasAutosaveEnabled } from 'payload/shared'
import { uiField } from '@/lib/cms/fields'
import { recordOf, type Data } from './compare'
import { BASE } from './form-keys'
import { mergeSave, type CheckBase } from './merge-save'

/**
 * Read with the user's access, because these hooks run before Payload's access check and a conflict
 * message reveals stored values.
 */
const asTheUser = { depth: 0, draft: true, overrideAccess: false, disableErrors: true } as const

const isFromForm = (args: object): args is { data: Data } => BASE in recordOf(recordOf(args).data)

const mergeIntoRecord: CollectionBeforeOperationHook = async (hook) => {
  const { args, collection, operation, req } = hook
  const { id } = recordOf(args)
  if (operation !== 'update' || !req.user || typeof id !== 'string' || !isFromForm(args)) return
  const stored = await req.payload.findByID({ collection: collection.slug, id, req, ...asTheUser })
  if (!stored) return
  const { checkBase } = collection.custom as { checkBase?: CheckBase }
  args.data = await mergeSave(req, collection.flattenedFields, args.data, { ...stored }, checkBase)
}

const mergeIntoGlobal: GlobalBeforeOperationHook = async ({ args, global, operation, req }) => {
  if (operation !== 'update' || !req.user || !isFromForm(args)) return
  const stored = await req.payload.findGlobal({ slug: global.slug, req, ...asTheUser })
  if (stored) args.data = await mergeSave(req, global.flattenedFields, args.data, { ...stored })
}

const guard = uiField('saveGuard', '/admin-views/saves/save-guard#SaveGuard')

function withMerge<Entity extends CollectionConfig | GlobalConfig>(entity: Entity, merge: unknown) {
  if (hasAutosaveEnabled(entity)) return entity
  return {
    ...entity,
    // Payload's lock does not stop visitors or jobs, and a colleague who takes it over discards the
    // first user's edits.
    lockDocuments: false as const,
    fields: [{ ...guard, admin: { ...guard.admin, disableBulkEdit: true } }, ...entity.fields],
    hooks: { ...entity.hooks, beforeOperation: [merge, ...(entity.hooks?.beforeOperation ?? [])] },
  }
}

/**
 * The admin's form sends every field, changed or not. This plugin merges each save with what others
 * have stored since the form was opened, in the save's transaction. Collections with autosave use
 * Payload's document lock instead.
 */
export const mergeSaves: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map((collection) => withMerge(collection, mergeIntoRecord)),
  globals: config.globals?.map((global) => withMerge(global, mergeIntoGlobal)),
})
