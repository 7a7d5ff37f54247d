'use client'
import { useFormFields } from '@payloadcms/ui'
import { useEffect, useState } from 'react'

const TRY_EVERY_MS = 30
const GIVE_UP_MS = 15_000

/**
 * Puts the cursor in a field as soon as it is there: a new row's fields come from the server. It
 * leaves the cursor alone if the user has put it somewhere else by then.
 */
function focusOnceShown(path: string) {
  const pressed = document.activeElement
  // Or a space that is typed early would press the button again.
  if (pressed instanceof HTMLButtonElement) pressed.blur()
  const form = pressed?.closest('form') ?? document
  const until = performance.now() + GIVE_UP_MS
  const timer = setInterval(() => {
    const isTyping = document.activeElement?.matches('input, textarea, [contenteditable]')
    if (isTyping || performance.now() > until) clearInterval(timer)
    else form.querySelector<HTMLElement>(`input[name="${path}"]`)?.focus()
  }, TRY_EVERY_MS)
  return () => clearInterval(timer)
}

/**
 * In a list whose rows start closed, Payload would also close a row that has just been added. The
 * cursor goes to its `firstField`, if one is named.
 */
export function OpenNewRows({ path, firstField }: { path: string; firstField?: string }) {
  const rows = useFormFields(([fields]) => fields[path]?.rows)
  const dispatch = useFormFields(([, dispatch]) => dispatch)
  const added = rows?.find(({ isLoading, collapsed }) => isLoading && collapsed === undefined)
  const [newest, setNewest] = useState<{ id: string; index: number }>()
  if (rows && added && added.id !== newest?.id)
    setNewest({ id: added.id, index: rows.indexOf(added) })

  useEffect(() => {
    if (!rows || !added) return
    const updatedRows = rows.map((row) => (row === added ? { ...row, collapsed: false } : row))
    dispatch({ type: 'SET_ROW_COLLAPSED', path, updatedRows })
  }, [added, dispatch, path, rows])

  useEffect(() => {
    if (newest && firstField) return focusOnceShown(`${path}.${newest.index}.${firstField}`)
  }, [firstField, newest, path])
  return null
}
