'use client'
import { createClientFeature } from '@payloadcms/richtext-lexical/client'
import {
  $addUpdateTag,
  $getSelection,
  $isRangeSelection,
  COMMAND_PRIORITY_LOW,
  PASTE_COMMAND,
  PASTE_TAG,
} from '@payloadcms/richtext-lexical/lexical'
import { $generateNodesFromDOM } from '@payloadcms/richtext-lexical/lexical/html'
import { useLexicalComposerContext } from '@payloadcms/richtext-lexical/lexical/react/LexicalComposerContext'
import { useEffect } from 'react'
import { LastKeysPlugin } from '../last-keys'
import { UnlockEditorPlugin } from '../unlock-editor'
import { tidyClipboard } from './tidy-clipboard'

function PastePlugin() {
  const [editor] = useLexicalComposerContext()

  // The editor would treat a browser's automatic translation as typing, and save it.
  useEffect(
    () => editor.registerRootListener((root) => root?.setAttribute('translate', 'no')),
    [editor],
  )

  useEffect(
    () =>
      editor.registerCommand(
        PASTE_COMMAND,
        (event) => {
          const selection = $getSelection()
          if (!(event instanceof ClipboardEvent) || !$isRangeSelection(selection)) return false
          const isInText = event.target instanceof HTMLElement && event.target.isContentEditable
          const tidied = isInText && event.clipboardData && tidyClipboard(event.clipboardData)
          if (!tidied) return false
          event.preventDefault()
          $addUpdateTag(PASTE_TAG)
          selection.insertNodes($generateNodesFromDOM(editor, tidied))
          return true
        },
        COMMAND_PRIORITY_LOW,
      ),
    [editor],
  )
  return null
}

export const PasteFeature = createClientFeature({
  plugins: [
    { Component: PastePlugin, position: 'normal' },
    { Component: LastKeysPlugin, position: 'normal' },
    { Component: UnlockEditorPlugin, position: 'normal' },
  ],
})
