'use client'
import { ConfirmationModal, useDocumentInfo, useEffectEvent, useModal } from '@payloadcms/ui'
import { useEffect, useId } from 'react'
import useSWR from 'swr'
import { api } from '@/lib/base/api-client'

type Draft = Record<string, unknown> & { updatedAt: string }

/** Payload's answers differ in the order of their keys, and in how they say "nothing". */
function inOrder(_: string, value: unknown) {
  if (value === null || typeof value !== 'object') return value ?? undefined
  if (Array.isArray(value)) return value.length ? value : undefined
  const entries = Object.entries(value).filter(([key]) => !/^(_|updatedAt$)/.test(key))
  return Object.fromEntries(entries.sort(([one], [other]) => one.localeCompare(other)))
}

const contentOf = (draft: unknown) => JSON.stringify(draft, inOrder)

/**
 * Payload locks a tour only while someone edits it, and an autosave sends every field. So a form
 * that was left open would undo, with its first letter, whatever was saved elsewhere since.
 */
export function ChangedElsewhere({ path, isIdle }: { path: string; isIdle: boolean }) {
  const { data: shown } = useDocumentInfo()
  const { data: stored } = useSWR(isIdle ? `${path}?draft=true&depth=0` : null, api<Draft>, {
    refreshInterval: 3000,
    focusThrottleInterval: 0,
  })
  const modalSlug = useId()
  const { openModal } = useModal()
  const isBehind = Boolean(
    stored && stored.updatedAt > shown?.updatedAt && contentOf(stored) !== contentOf(shown),
  )

  const ask = useEffectEvent(() => openModal(modalSlug))
  useEffect(() => {
    if (isBehind) ask()
  }, [isBehind])

  return (
    <ConfirmationModal
      modalSlug={modalSlug}
      heading="This tour has changed"
      body="It was saved elsewhere after you opened it. Reload to see those changes. Typing here without reloading undoes them."
      confirmLabel="Reload"
      cancelLabel="Keep this older text"
      onConfirm={() => location.reload()}
    />
  )
}
