'use client'
import { useDocumentInfo } from '@payloadcms/ui'
import useSWR from 'swr'
import { api } from '@/lib/base/api-client'
import { MailFrame } from '../panels/mail-frame'

export function AnnouncementPreview() {
  const { id, lastUpdateTime } = useDocumentInfo()
  const { data, error } = useSWR(
    id ? [`/api/announcements/${id}/preview`, lastUpdateTime] : null,
    ([path]) => api<{ html: string }>(path),
    { keepPreviousData: true },
  )
  if (!id) return null
  return (
    <div className="ct-stack">
      <h3>Preview, as last saved</h3>
      {data ? (
        <MailFrame html={data.html} />
      ) : (
        <p className="ct-muted">{error ? 'The preview could not be loaded.' : 'Loading…'}</p>
      )}
    </div>
  )
}
