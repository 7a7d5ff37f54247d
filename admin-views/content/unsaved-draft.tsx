'use client'
import {
  Banner,
  Button,
  LeaveWithoutSaving,
  useDocumentInfo,
  useEditDepth,
  useEffectEvent,
  useForm,
  useFormModified,
} from '@payloadcms/ui'
import { useEffect, useState, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { api, ApiError } from '@/lib/base/api-client'
import { FIRST_STEPS } from '@/lib/cms/access'
import { useHydrated } from '@/ui/use-hydrated'
import { reportFailure } from '../panels/action-button'
import { formatMoment } from '../panels/format-moment'
import { useTimeZone } from '../times/zone'
import { ChangedElsewhere } from './changed-elsewhere'
import './unsaved-draft.css'
import { saveDraft, useDraftRetry } from './use-draft-retry'
import { useIsReverted } from './use-is-reverted'
import { useKeptEdits } from './use-kept-edits'
import { useLocalCopy } from './use-local-copy'
import { useNoun } from './use-noun'

const [GONE, LOCKED] = [404, 423]

function Advice({ error, onSaveAsNew }: { error: unknown; onSaveAsNew: () => Promise<void> }) {
  const noun = useNoun()
  const [isSaving, setIsSaving] = useState(false)
  async function saveOnce() {
    setIsSaving(true)
    await onSaveAsNew().catch(reportFailure)
    setIsSaving(false)
  }
  if (!(error instanceof ApiError) || error.status >= 500)
    return 'The server cannot be reached. Keep this page open: your changes are saved as soon as it is back.'
  if (error.status === GONE)
    return (
      <>
        This {noun} was deleted while you had it open.
        <span className="ct-row">
          <Button margin={false} disabled={isSaving} onClick={() => void saveOnce()}>
            Save as a new {noun}
          </Button>
        </span>
      </>
    )
  if (error.status === LOCKED)
    return `A colleague is editing this ${noun}. Your changes are saved once they have left it.`
  if (error.status !== 401 && error.status !== 403) return error.reason ?? 'The server refused it.'
  const firstStep = Object.values(FIRST_STEPS).find((step) => step === error.reason)
  return (
    <>
      {firstStep ?? 'You are signed out.'}{' '}
      <a href="/admin/login" target="_blank">
        {firstStep ? 'Do that in a new tab' : 'Sign in again in a new tab'}
      </a>
      , and your changes here are saved.
    </>
  )
}

/** Rendered in a portal, because the parent bar is too small on a phone and clips its content. */
const Notice = ({ type, children }: { type: 'error' | 'info'; children: ReactNode }) =>
  useHydrated() &&
  createPortal(
    <div className="ct-unsaved" role="alert">
      <Banner type={type}>{children}</Banner>
    </div>,
    document.body,
  )

function Guard({ path }: { path: string }) {
  const { edits, isUnsaved, isSaving, failure } = useDraftRetry(path)
  useKeptEdits(isUnsaved)
  const { found, dismiss } = useLocalCopy(`unsaved ${path}`, edits, isUnsaved)
  const timeZone = useTimeZone()
  const { getData, setModified } = useForm()
  const { collectionSlug } = useDocumentInfo()
  const [copyAt, setCopyAt] = useState<string>()
  const modified = useFormModified()
  // The form behind a drawer has this warning already, and Payload can show only one.
  const isInDrawer = useEditDepth() > 1

  // Payload treats a failed "Publish" as a save, and would then let the user leave without a
  // warning.
  useEffect(() => {
    if (failure && !isSaving && !modified) setModified(true)
  }, [failure, isSaving, modified, setModified])

  // Reload after a revert, or rich text that should be empty would still show and save the
  // discarded text.
  const isReverted = useIsReverted()
  const discardAndReload = useEffectEvent(() => {
    dismiss()
    location.reload()
  })
  useEffect(() => {
    if (isReverted) discardAndReload()
  }, [isReverted])

  async function bringBack(values: object) {
    await saveDraft(path, values)
    dismiss()
    location.reload()
  }

  async function saveAsNew() {
    const values = { ...getData(), _status: 'draft' }
    const { doc } = await api<{ doc: { id: string } }>(`/api/${collectionSlug}?draft=true`, values)
    dismiss()
    setCopyAt(`/admin/collections/${collectionSlug}/${doc.id}`)
  }
  // In an effect, so that the warning against leaving is off by then.
  useEffect(() => {
    if (copyAt) location.replace(copyAt)
  }, [copyAt])

  return (
    <>
      {!isInDrawer && (
        <LeaveWithoutSaving
          disablePreventLeave={!isUnsaved || isReverted || Boolean(copyAt)}
          onConfirm={dismiss}
        />
      )}
      <ChangedElsewhere path={path} isIdle={!isUnsaved && !isSaving && !isReverted} />
      {failure && !copyAt && (
        <Notice type="error">
          <b>Not saved.</b> <Advice error={failure.error} onSaveAsNew={saveAsNew} />
        </Notice>
      )}
      {found && !failure && (
        <Notice type="info">
          Changes typed here on {formatMoment(found.at, timeZone)} were not saved. Bringing them
          back makes them the draft; the present one stays under Versions.
          <span className="ct-row">
            <Button
              margin={false}
              onClick={() => void bringBack(found.values).catch(reportFailure)}
            >
              Bring them back
            </Button>
            <Button margin={false} buttonStyle="secondary" onClick={dismiss}>
              Discard them
            </Button>
          </span>
        </Notice>
      )}
    </>
  )
}

/** Retries failed autosaves, and shows a warning while changes are unsaved. */
export function UnsavedDraft() {
  const { id, collectionSlug } = useDocumentInfo()
  return id && <Guard key={id} path={`/api/${collectionSlug}/${id}`} />
}
