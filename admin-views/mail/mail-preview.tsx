'use client'
import { Banner, useDebounce } from '@payloadcms/ui'
import useSWR from 'swr'
import { api, reasonFor } from '@/lib/base/api-client'
import { MailFrame } from '../panels/mail-frame'
import { useWording } from './use-wording'

type Preview = { subject: string; html: string }

/** Follows the wording as it is typed, with sample values filled in. */
export function MailPreview({ name, note }: { name: string; note?: string }) {
  const request = JSON.stringify({ kind: name, ...useWording(name) })
  const { data, error } = useSWR<Preview, Error, string>(
    useDebounce(request, 400),
    (json) => api<Preview>('/api/globals/booking-mail/preview', JSON.parse(json) as object),
    { keepPreviousData: true },
  )
  return (
    <section className="ct-stack" aria-label="Preview">
      <h3>Preview with sample values</h3>
      {note && <p className="ct-muted">{note}</p>}
      {error && (
        <Banner type="error">{reasonFor(error) ?? 'The preview could not be loaded.'}</Banner>
      )}
      <p>
        <span className="ct-muted">Subject:</span> {data?.subject ?? 'Loading…'}
      </p>
      {data ? <MailFrame html={data.html} /> : <div className="ct-mail" />}
    </section>
  )
}
