'use client'
import { ConfirmationModal, useDocumentInfo, useEffectEvent, useModal } from '@payloadcms/ui'
import { useEffect, useId } from 'react'
import useSWR from 'swr'
import { api } from '@/lib/base/api-client'
import { useNoun } from './use-noun'

type Draft = Record<string, unknown> & { updatedAt: string }

/**
 * A JSON replacer that normalises key order and empty values, which vary between Payload's
 * responses.
 */
function normalise(_: string, value: unknown) {
  if (value === null || typeof value !== 'object') return value ?? undefined
  if (Array.isArray(value)) return value.length ? value : undefined
  const entries = Object.entries(value).filter(([key]) => !/^(_|updatedAt$)/.test(key))
  return Object.fromEntries(entries.sort(([one], [other]) => one.localeCompare(other)))
}

const contentOf = (draft: unknown) => JSON.stringify(draft, normalise)

/**
 * Warns when the record was saved elsewhere. Payload locks it only while someone edits it, and an
 * autosave sends every field, so the first keystroke in a form left open would undo that save.
 */
export function ChangedElsewhere({ path, isIdle }: { path: string; isIdle: boolean }) {
  const { data: shown } = useDocumentInfo()
  const { data: stored } = useSWR(isIdle ? `${path}?draft=true&depth=0` : null, api<Draft>, {
    refreshInterval: 3000,
    focusThrottleInterval: 0,
  })
  const noun = useNoun()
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
      heading={`This ${noun} has changed`}
      body="It was saved elsewhere after you opened it. Reload to see those changes. Typing here without reloading undoes them."
      confirmLabel="Reload"
      cancelLabel="Keep this older text"
      onConfirm={() => location.reload()}
    />
  )
}
