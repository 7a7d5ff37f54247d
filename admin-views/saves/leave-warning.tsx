'use client'
import { ConfirmationModal, useModal } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect, useId, useState } from 'react'
import { useUnsavedEdits } from './use-unsaved-edits'

const askBeforeUnloading = (event: Event) => event.preventDefault()

/** The admin's own links change the screen without unloading the page. */
function screenOpenedBy({ target, metaKey, ctrlKey, shiftKey }: MouseEvent) {
  const link = target instanceof Element && target.closest('a')
  if (!link || link.target === '_blank' || metaKey || ctrlKey || shiftKey) return undefined
  const path = link.pathname + link.search
  const isAdmin = link.origin === location.origin && /^\/admin(\/|$)/.test(link.pathname)
  return isAdmin && path !== location.pathname + location.search ? path + link.hash : undefined
}

/** Asks before leaving typing that is no field of the record, which Payload's warning does not see. */
export function LeaveWarning({ unsent }: { unsent: string }) {
  const [path, setPath] = useState('')
  const modalSlug = useId()
  const { openModal } = useModal()
  const router = useRouter()
  const payloadAsks = useUnsavedEdits()

  useEffect(() => {
    if (payloadAsks) return
    function holdBack(event: MouseEvent) {
      const opened = screenOpenedBy(event)
      if (!opened) return
      event.preventDefault()
      // One question is enough for a page that has two of these.
      event.stopImmediatePropagation()
      setPath(opened)
      openModal(modalSlug)
    }
    addEventListener('beforeunload', askBeforeUnloading)
    document.addEventListener('click', holdBack, true)
    return () => {
      removeEventListener('beforeunload', askBeforeUnloading)
      document.removeEventListener('click', holdBack, true)
    }
  }, [payloadAsks, openModal, modalSlug])

  return (
    <ConfirmationModal
      modalSlug={modalSlug}
      heading="Leave this page?"
      body={`${unsent} If you leave now, it is lost.`}
      confirmLabel="Leave anyway"
      cancelLabel="Stay on this page"
      onConfirm={() => router.push(path)}
    />
  )
}
