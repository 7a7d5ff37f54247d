'use client'
import { Button, Link, toast, useAuth, useDocumentInfo } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import useSWR from 'swr'
import type { Announced } from '@/features/marketing/announcements/announce-article'
import { api } from '@/lib/base/api-client'
import { hasRole } from '@/lib/cms/access'
import { reportFailure } from '../panels/action-button'

const pathOf = (id: string) => `/admin/collections/announcements/${id}`

const states = { draft: 'a draft', sending: 'being sent', sent: 'sent', stopped: 'stopped' }

/** Not an `ActionButton`, because it acts on the published article and needs no save first. */
export function AnnouncePanel() {
  const { id, hasPublishedDoc } = useDocumentInfo()
  const { user } = useAuth()
  const router = useRouter()
  const [busy, setBusy] = useState(false)
  const path = `/api/articles/${id}/announcements`
  const isOffered = hasPublishedDoc && hasRole(user, 'staff')
  const { data, mutate } = useSWR(isOffered ? path : null, api<{ announcements: Announced[] }>)
  if (!isOffered) return null
  const earlier = data?.announcements ?? []

  async function announce() {
    setBusy(true)
    try {
      const draft = await api<{ id: string; message: string }>(path, { again: earlier.length > 0 })
      toast.success(draft.message)
      router.push(pathOf(draft.id))
    } catch (error) {
      reportFailure(error)
    }
    await mutate()
    setBusy(false)
  }

  return (
    <div className="ct-stack field-type">
      {earlier.map(({ id, subject, status }) => (
        <p key={id}>
          It is in the announcement <Link href={pathOf(id)}>{subject}</Link> (
          {states[status ?? 'draft']}).
        </p>
      ))}
      {!earlier.some(({ status }) => status === 'draft') && (
        <>
          <Button buttonStyle="secondary" margin={false} disabled={busy} onClick={announce}>
            {earlier.length ? 'Announce it a second time' : 'Send as an announcement'}
          </Button>
          <p className="ct-muted">Makes a draft from the published article, for you to check.</p>
        </>
      )}
    </div>
  )
}
