// Payload stores a record that autosaves as soon as its "Create New" form opens.
import {
  createLocalReq,
  type CollectionBeforeOperationHook,
  type FlattenedField,
  type Payload,
  type SanitizedCollectionConfig,
  type Where,
} from 'payload'
import { hasAutosaveEnabled } from 'payload/shared'
import {
  fieldsOfRow,
  isEmpty,
  isGroup,
  isList,
  recordOf,
  rowsOf,
  type Data,
} from '@/features/platform/saves/compare'
import { now } from '@/lib/base/clock'
import { answerFor, Refusal } from '@/lib/base/errors'
import { editors } from '@/lib/cms/access'
import { isId } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { storedRecord } from './versions'

/** The form may still be open, and an open form needs its record. */
const KEEP_MS = 24 * 60 * 60_000

const NOT_TYPED = new Set(['id', '_status', 'createdAt', 'updatedAt'])

function defaultOf(field: FlattenedField): unknown {
  const { defaultValue } = field as { defaultValue?: unknown }
  return typeof defaultValue === 'function' ? defaultValue({}) : defaultValue
}

/** `given` holds the defaults that a list gives to this row. */
function hasOnlyDefaults(fields: FlattenedField[], data: Data, given: Data = {}): boolean {
  return fields.every((field) => {
    const value = data[field.name]
    if (isEmpty(value) || NOT_TYPED.has(field.name)) return true
    const usual = given[field.name] ?? defaultOf(field)
    if (isGroup(field)) return hasOnlyDefaults(field.flattenedFields, recordOf(value))
    if (!isList(field)) return value === usual
    return rowsOf(value).every((row, index) => {
      const usualRow = rowsOf(usual)[index]
      return usualRow && hasOnlyDefaults(fieldsOfRow(field, row), row, usualRow)
    })
  })
}

/** A tour gets its documents and departures without a save of its form. */
const hasRecordsBeside = async (payload: Payload, tour: string) =>
  (await modelOf(payload, 'documents').exists({ tour })) ??
  (await modelOf(payload, 'departures').exists({ tour }))

/** The drafts that hold only their defaults, and that nobody has saved since they were made. */
async function untouchedDrafts(payload: Payload, config: SanitizedCollectionConfig) {
  const { slug: collection, admin, flattenedFields } = config
  const { docs } = await payload.db.findVersions<Data>({
    collection,
    where: {
      latest: { equals: true },
      'version._status': { equals: 'draft' },
      [`version.${admin.useAsTitle}`]: { equals: null },
    },
    pagination: false,
  })
  const untouched = []
  for (const { parent, version, createdAt } of docs) {
    if (!hasOnlyDefaults(flattenedFields, version)) continue
    const id = String(parent)
    const where = { parent: { equals: id } }
    if ((await payload.db.countVersions({ collection, where })).totalDocs > 1) continue
    if (collection === 'tours' && (await hasRecordsBeside(payload, id))) continue
    untouched.push({ id, madeAt: Date.parse(createdAt) })
  }
  return untouched
}

type Read = { id?: unknown; where?: Where; currentDepth?: number }

/** Leaves them out of what staff list, count and choose from. Their own forms still find them. */
export const hideUntouchedDrafts: CollectionBeforeOperationHook = async (hook) => {
  const { collection, operation, overrideAccess, req } = hook
  const read = hook.args as Read
  if (operation !== 'read' && operation !== 'count') return
  if (read.id || read.currentDepth || overrideAccess || !editors({ req })) return
  const ids = (await untouchedDrafts(req.payload, collection)).map(({ id }) => id)
  if (ids.length) read.where = { and: [read.where ?? {}, { id: { not_in: ids } }] }
}

/**
 * Tells a form that its record is gone, so that it can offer to save the text as a new one. Where
 * access depends on the record, Payload would answer 403.
 */
export const refuseDraftOfDeleted: CollectionBeforeOperationHook = async (hook) => {
  const { collection, operation, req } = hook
  const { id, draft } = hook.args as { id?: unknown; draft?: boolean }
  if (operation !== 'update' || !draft || !isId(id) || !editors({ req })) return
  if (!(await storedRecord(req, { collection, id })).id)
    throw new Refusal(404, 'This no longer exists.')
}

export async function removeUntouchedDrafts(payload: Payload) {
  for (const config of payload.config.collections.filter(hasAutosaveEnabled)) {
    const collection = config.slug
    for (const { id, madeAt } of await untouchedDrafts(payload, config)) {
      if (madeAt > now().getTime() - KEEP_MS) continue
      const req = await createLocalReq({}, payload)
      await inTransaction(req, async () => {
        // A first save since the list was read shows here, or else collides with the deletion.
        const where = { parent: { equals: id } }
        if ((await payload.db.countVersions({ collection, where, req })).totalDocs === 1)
          await payload.delete({ collection, id, req, overrideLock: false })
      }).catch((error: unknown) => {
        // One that is in use, or that someone has begun to type in, stays.
        if (answerFor(error).status >= 500) throw error
      })
    }
  }
}
