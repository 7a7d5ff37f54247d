'use client'
import { useEditorConfigContext } from '@payloadcms/richtext-lexical/client'
import { useLexicalComposerContext } from '@payloadcms/richtext-lexical/lexical/react/LexicalComposerContext'
import { useFormInitializing, useFormProcessing } from '@payloadcms/ui'
import { useEffect } from 'react'

/**
 * Payload decides whether an editor is read-only once, when it builds it. A page that is refreshed
 * during a save builds it while the form is locked, and it would stay so after the save.
 */
export function UnlockEditorPlugin() {
  const [editor] = useLexicalComposerContext()
  const { readOnly, field } = useEditorConfigContext().fieldProps
  const [isSaving, isLoading] = [useFormProcessing(), useFormInitializing()]
  const isLocked = readOnly || field.admin?.readOnly || isSaving || isLoading

  useEffect(() => {
    if (!isLocked) editor.setEditable(true)
  }, [editor, isLocked])
  return null
}
