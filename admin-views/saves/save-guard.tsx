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

/** Past Payload's own 250 ms, within which it would check the form again and wipe the server's marks. */
const MARKS_SETTLED_MS = 400

function Guard() {
  const { fields, dispatchFields, setModified } = useWatchForm()
  const { data } = useDocumentInfo()
  const modified = useFormModified()
  const refused = useFormSubmitted()
  const saving = useFormProcessing()
  const last = useRef<{ fields: FormState; data: unknown }>(undefined)
  const wasSaving = useRef(false)

  // Payload replaces the form's state whenever the page is refreshed, which shows in a missing base.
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
    const timer = setTimeout(() => setModified(true), MARKS_SETTLED_MS)
    return () => clearTimeout(timer)
  }, [refused, modified, saving, setModified])

  return <Conflicts />
}

/** In every edit form: tells the server what a save started from, and keeps unsaved edits safe. */
export function SaveGuard() {
  const { id, globalSlug } = useDocumentInfo()
  const record = id ?? globalSlug
  return record ? <Guard key={record} /> : null
}
