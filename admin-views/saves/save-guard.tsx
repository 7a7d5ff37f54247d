'use client'
import {
  useDocumentInfo,
  useFormModified,
  useFormProcessing,
  useFormSubmitted,
  useWatchForm,
} from '@payloadcms/ui'
import type { FormState } from 'payload'
import { useEffect, useLayoutEffect, useRef } from 'react'
import { BASE } from '@/features/platform/saves/form-keys'
import { Conflicts } from './conflicts'
import { withBase, withNewPanels, withoutLeftovers } from './form-states'

/**
 * Longer than Payload's 250 ms debounce, during which it would validate again and clear the
 * server's errors.
 */
const AFTER_VALIDATION_MS = 400

function Guard() {
  const { fields, dispatchFields, setModified } = useWatchForm()
  const { data } = useDocumentInfo()
  const modified = useFormModified()
  const refused = useFormSubmitted()
  const saving = useFormProcessing()
  const last = useRef<{ fields: FormState; data: unknown }>(undefined)
  const wasSaving = useRef(false)

  // Payload replaces the form's state whenever the page is refreshed. A missing base reveals that.
  useLayoutEffect(() => {
    const justSaved = wasSaving.current && !refused && data !== last.current?.data
    wasSaving.current = saving
    if (saving) return
    const replace = (state: FormState) =>
      dispatchFields({ type: 'REPLACE_STATE', state, optimize: false })
    if (justSaved) replace(withBase(withoutLeftovers(fields, data)))
    else if (fields[BASE]) last.current = { fields, data }
    else if (last.current && (modified || refused))
      replace(withNewPanels(last.current.fields, fields))
    else replace(withBase(fields))
  })

  // After a refused save Payload would switch off both the Save button and the warning on leaving.
  useEffect(() => {
    if (!refused || modified || saving) return
    const timer = setTimeout(() => setModified(true), AFTER_VALIDATION_MS)
    return () => clearTimeout(timer)
  }, [refused, modified, saving, setModified])

  return <Conflicts />
}

/**
 * Part of every edit form. It sends the values that the form loaded with each save, and protects
 * unsaved edits.
 */
export function SaveGuard() {
  const { id, globalSlug } = useDocumentInfo()
  const record = id ?? globalSlug
  return record ? <Guard key={record} /> : null
}
