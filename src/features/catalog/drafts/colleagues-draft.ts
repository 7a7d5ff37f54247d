// Nobody publishes a colleague's draft unseen, and nobody's draft is lost to a program's edit.
import { deepMergeWithSourceArrays, type PayloadRequest } from 'payload'
import { recordOf, sameRecord, type Data } from '@/features/platform/saves/compare'
import { BASE } from '@/features/platform/saves/form-keys'
import { mergeRecord } from '@/features/platform/saves/merge'
import { readBase } from '@/features/platform/saves/merge-save'
import { Refusal } from '@/lib/base/errors'
import { editors } from '@/lib/cms/access'
import { kindOf, notedKind } from './save-kind'
import { addDraft, configOf, pendingDraft, storedRecord, type Content } from './versions'

const NOT_CONTENT = ['id', '_status', 'createdAt', 'updatedAt']

/** Whether a record, as a form or a program has it, says the same as the draft or the stored one. */
export async function isSameAs(
  req: PayloadRequest,
  content: Content,
  version: 'draft' | 'stored',
  record: Data,
) {
  const asInForm = { draft: version === 'draft', depth: 0, req }
  const found = content.global
    ? await req.payload.findGlobal({ ...asInForm, slug: content.global.slug })
    : await req.payload.findByID({
        ...asInForm,
        collection: content.collection.slug,
        id: content.id,
      })
  const fields = configOf(content).flattenedFields.filter(({ name }) => !NOT_CONTENT.includes(name))
  return sameRecord(fields, record, { ...found })
}

/** A form's save is merged with the newest draft, which its user may not have seen. */
export async function refuseUnseenDraft(
  req: PayloadRequest,
  content: Content,
  save: { data?: unknown },
) {
  const sent = recordOf(save.data)
  if (!(BASE in sent) || kindOf(save) !== 'publish' || !editors({ req })) return
  if (!(await pendingDraft(req, content))) return
  if (await isSameAs(req, content, 'draft', readBase(sent[BASE]))) return
  throw new Refusal(
    409,
    'Not published. Someone else has changed the draft since you opened it. Press Save Draft to see their changes with yours, then publish.',
  )
}

type Bypassed = Record<string, { draft: Data; before: Data } | undefined>

const bypassed = (req: PayloadRequest) => (req.context.bypassedDrafts ??= {}) as Bypassed
const keyOf = (content: Content) => content.id ?? configOf(content).slug

/** Remembers the draft, if this save keeps it and starts from the stored record instead. */
export async function noteBypassedDraft(req: PayloadRequest, content: Content, startedFrom: Data) {
  const kind = notedKind(req)
  const draft =
    kind === 'edit' || kind === 'unpublish'
      ? (await pendingDraft(req, content))?.version
      : undefined
  bypassed(req)[keyOf(content)] =
    draft && draft.updatedAt !== startedFrom.updatedAt
      ? { draft, before: await storedRecord(req, content) }
      : undefined
}

/**
 * Makes that draft the newest version again. It takes over the edit, so that publishing it later
 * does not undo the edit, except in a field that the draft has changed too.
 */
export async function keepBypassedDraft(req: PayloadRequest, content: Content) {
  const { draft, before } = bypassed(req)[keyOf(content)] ?? {}
  if (!draft || !before) return
  const after = await storedRecord(req, content)
  const versions = { base: before, mine: draft, theirs: after }
  const merged = mergeRecord(configOf(content).flattenedFields, versions, () => 'mine')
  await addDraft(req, content, deepMergeWithSourceArrays(after, merged))
}
