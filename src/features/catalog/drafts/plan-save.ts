// Payload starts every save from the newest draft, and takes the status from it too.
import type {
  CollectionBeforeOperationHook,
  GlobalBeforeOperationHook,
  PayloadRequest,
} from 'payload'
import { hasAutosaveEnabled } from 'payload/shared'
import { recordOf, type Data } from '@/features/platform/saves/compare'
import { Refusal } from '@/lib/base/errors'
import { editors } from '@/lib/cms/access'
import { isId } from '@/lib/cms/relation'
import { isSameAs } from './colleagues-draft'
import { kindOf, noteKind } from './save-kind'
import { pendingDraft, setDraftAside, storedRecord, type Content } from './versions'

type Save = { id?: unknown; draft?: boolean; data?: Data }

/** "Revert to published" sends the published record back, with its `updatedAt`. */
const isBasedOn = (stored: Data, { draft, data }: Save) =>
  !draft && Boolean(data?.updatedAt) && data?.updatedAt === stored.updatedAt

/**
 * A program that reads the published record, changes it and sends it all back looks like a revert,
 * except for its change. That is an edit, which a waiting draft outlives.
 */
async function noteIfEdit(req: PayloadRequest, content: Content, save: Save) {
  if (kindOf(save) !== 'publish' || !(await pendingDraft(req, content))) return
  if (!(await isSameAs(req, content, 'stored', recordOf(save.data)))) noteKind(req, 'edit')
}

export const planRecordSave: CollectionBeforeOperationHook = async (hook) => {
  const { collection, operation, overrideAccess, req } = hook
  const save = hook.args as Save
  if (operation === 'restoreVersion') noteKind(req, 'restore')
  if (operation !== 'create' && operation !== 'update') return
  const kind = kindOf(save)
  const publishesEdits = !hasAutosaveEnabled(collection)
  noteKind(req, operation === 'update' ? kind : undefined)
  if (kind === 'edit') {
    const { _status, ...data } = recordOf(save.data)
    save.data = operation === 'create' && publishesEdits ? { ...data, _status: 'published' } : data
  }
  if (!isId(save.id) || kind === 'draft' || !(overrideAccess || editors({ req }))) return

  const content = { collection, id: save.id }
  const stored = await storedRecord(req, content)
  const editsLivePage = kind === 'edit' && stored._status === 'published'
  // Booked travellers and their contracts go on reading an unpublished tour's stored record.
  const onlyUnpublishes =
    kind === 'unpublish' &&
    stored._status === 'published' &&
    Object.keys(recordOf(save.data)).length === 1
  if (publishesEdits && isBasedOn(stored, save)) await noteIfEdit(req, content, save)
  if (isBasedOn(stored, save) || onlyUnpublishes || (editsLivePage && publishesEdits))
    await setDraftAside(req, content)
  // The edit joins the draft. Payload would take the page off the site with it.
  else if (editsLivePage && (await pendingDraft(req, content))) save.draft = true
}

export const planGlobalSave: GlobalBeforeOperationHook = async (hook) => {
  const { global, operation, overrideAccess, req } = hook
  if (operation !== 'update' || !(overrideAccess || editors({ req }))) return
  const save = hook.args as Save
  const kind = kindOf(save)
  noteKind(req, kind)
  if (kind === 'unpublish' || hook.args.unpublishAllLocales)
    throw new Refusal(409, 'This page is always on the site, so it cannot be unpublished.')
  if (kind === 'edit') save.data = { ...save.data, _status: 'published' }
  else if (isBasedOn(await storedRecord(req, { global }), save))
    await noteIfEdit(req, { global }, save)
  else return
  await setDraftAside(req, { global })
}
