'use client'
import { useEditorConfigContext } from '@payloadcms/richtext-lexical/client'
import {
  BLUR_COMMAND,
  COMMAND_PRIORITY_CRITICAL,
  KEY_DOWN_COMMAND,
} from '@payloadcms/richtext-lexical/lexical'
import { useLexicalComposerContext } from '@payloadcms/richtext-lexical/lexical/react/LexicalComposerContext'
import { mergeRegister } from '@payloadcms/richtext-lexical/lexical/utils'
import { useFormFields } from '@payloadcms/ui'
import { useEffect } from 'react'

const isSaveKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) => key === 's' && (ctrlKey || metaKey)

/**
 * Payload hands the editor's text to the form only when the browser is idle, so a quick save on a
 * busy machine would lose the last words. This hands it over on leaving the editor, and on Ctrl+S.
 */
export function LastKeysPlugin() {
  const [editor] = useLexicalComposerContext()
  const { path } = useEditorConfigContext().fieldProps
  const dispatchFields = useFormFields(([, dispatch]) => dispatch)

  useEffect(() => {
    let hasTyped = false
    function handOver() {
      if (hasTyped)
        dispatchFields({ type: 'UPDATE', path, value: editor.getEditorState().toJSON() })
      hasTyped = false
      return false
    }
    return mergeRegister(
      // Only while it has the focus: loading the text is a change too.
      editor.registerTextContentListener(() => {
        hasTyped ||= editor.getRootElement() === document.activeElement
      }),
      editor.registerCommand(BLUR_COMMAND, handOver, COMMAND_PRIORITY_CRITICAL),
      editor.registerCommand(
        KEY_DOWN_COMMAND,
        (event) => isSaveKey(event) && handOver(),
        COMMAND_PRIORITY_CRITICAL,
      ),
    )
  }, [editor, path, dispatchFields])
  return null
}
