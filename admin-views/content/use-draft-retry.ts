import {
  useAllFormFields,
  useDocumentEvents,
  useDocumentInfo,
  useEffectEvent,
  useForm,
  useFormBackgroundProcessing,
  useFormModified,
  useFormProcessing,
} from '@payloadcms/ui'
import { reduceFieldsToValues } from 'payload/shared'
import { useEffect, useRef, useState } from 'react'
import { api } from '@/lib/base/api-client'

const RETRY_MS = 3000
const SLOW_MS = 10_000

type Saved = { doc: { id: string; updatedAt: string } }

/**
 * Saves a new version. An autosave would overwrite a version that a colleague made in the meantime.
 */
export const saveDraft = (path: string, values: object) =>
  api<Saved>(`${path}?draft=true&depth=0`, { ...values, _status: 'draft' }, 'PATCH')

/**
 * Counts the user's edits. Payload's `modified` is unreliable: it can stay true after a save, or
 * turn false after a failed save.
 */
function useEditCount() {
  const [fields] = useAllFormFields()
  const modified = useFormModified()
  const { updatedAt, _status, ...values } = reduceFieldsToValues(fields ?? {})
  const text = JSON.stringify(values)
  const [seen, setSeen] = useState({ text, edits: 0 })
  // Values that the server writes into the form, as after publishing, do not count as edits.
  if (text !== seen.text) setSeen({ text, edits: seen.edits + Number(modified) })
  return seen.edits
}

/**
 * Watches Payload's autosave, which tries each change only once, and retries whatever is left
 * unsaved.
 */
export function useDraftRetry(path: string) {
  const info = useDocumentInfo()
  const { reportUpdate } = useDocumentEvents()
  const { getData } = useForm()
  const isAutosaving = useFormBackgroundProcessing()
  const isSubmitting = useFormProcessing()
  const edits = useEditCount()
  const [savedEdits, setSavedEdits] = useState(0)
  const [isRetrying, setIsRetrying] = useState(false)
  const [failure, setFailure] = useState<{ error?: unknown }>()
  const attempt = useRef<{ edits: number; isStored?: boolean }>(undefined)
  const isSaving = isAutosaving || isSubmitting
  const isUnsaved = edits > savedEdits

  // The record in Payload's context changes only when a save has succeeded.
  const noteStored = useEffectEvent(() => {
    if (!attempt.current) return
    attempt.current.isStored = true
    setSavedEdits(attempt.current.edits)
    setFailure(undefined)
  })
  useEffect(() => noteStored(), [info.data?.updatedAt])

  const noteAttempt = useEffectEvent(() => {
    if (isSaving) attempt.current = { edits }
    else {
      if (attempt.current && !attempt.current.isStored && isUnsaved) setFailure((was) => was ?? {})
      attempt.current = undefined
    }
  })
  useEffect(() => {
    noteAttempt()
    if (!isSaving) return
    const timer = setTimeout(() => setFailure((was) => was ?? {}), SLOW_MS)
    return () => clearTimeout(timer)
  }, [isSaving])

  const retry = useEffectEvent(async () => {
    setIsRetrying(true)
    try {
      const { doc } = await saveDraft(path, getData())
      // If a newer autosave finished meanwhile, this lowers the count, so the newer text is sent
      // again.
      setSavedEdits(edits)
      setFailure(undefined)
      info.setData(doc)
      info.setLastUpdateTime(Date.parse(doc.updatedAt))
      info.setUnpublishedVersionCount((count) => count + 1)
      info.setMostRecentVersionIsAutosaved(false)
      info.incrementVersionCount()
      const { id, updatedAt } = doc
      reportUpdate({
        id,
        doc,
        updatedAt,
        entitySlug: String(info.collectionSlug),
        operation: 'update',
      })
    } catch (error) {
      setFailure({ error })
    }
    setIsRetrying(false)
  })
  useEffect(() => {
    if (!isUnsaved || isSaving || isRetrying) return
    const timer = setTimeout(() => void retry(), RETRY_MS)
    return () => clearTimeout(timer)
    // A retry can fail before React has rendered its start. Then only `failure` changes.
  }, [edits, isUnsaved, isSaving, isRetrying, failure])

  return { edits, isUnsaved, isSaving, failure: isUnsaved ? failure : undefined }
}
