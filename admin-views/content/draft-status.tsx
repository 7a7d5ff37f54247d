'use client'
import {
  PopupList,
  useDocumentInfo,
  useEffectEvent,
  useFormProcessing,
  useFormSubmitted,
} from '@payloadcms/ui'
import { useEffect, useRef } from 'react'
import { useUnsavedEdits } from '../saves/use-unsaved-edits'
import './draft-status.css'
import { useIsReverted } from './use-is-reverted'

/** Payload shows a page as published after "Publish changes", even if the server refused. */
function useStatusOfStoredRecord() {
  const info = useDocumentInfo()
  const { hasPublishedDoc, unpublishedVersionCount } = info
  const isRefused = useFormSubmitted()
  const isSaving = useFormProcessing()
  const stored = useRef({ hasPublishedDoc, unpublishedVersionCount })
  const follow = useEffectEvent(() => {
    if (isSaving) return
    if (!isRefused) stored.current = { hasPublishedDoc, unpublishedVersionCount }
    else {
      info.setHasPublishedDoc(stored.current.hasPublishedDoc)
      info.setUnpublishedVersionCount(stored.current.unpublishedVersionCount)
    }
  })
  useEffect(() => follow(), [hasPublishedDoc, unpublishedVersionCount, isRefused, isSaving])
}

/** Keeps a form that has drafts, but no autosave, true to what is stored. */
export function DraftStatus() {
  useStatusOfStoredRecord()

  // Without a reload, rich text that should be empty would still show and save the discarded text.
  const isSaving = useFormProcessing()
  const isUnsaved = useUnsavedEdits()
  const mustReload = useIsReverted() && !isUnsaved && !isSaving
  useEffect(() => {
    if (mustReload) location.reload()
  }, [mustReload])

  return null
}

/** Takes the place of "Unpublish" on a fixed page. */
export const AlwaysPublished = () => (
  <PopupList.Button disabled>This page cannot be unpublished</PopupList.Button>
)
