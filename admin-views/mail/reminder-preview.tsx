'use client'
import { useDebounce, useFormFields } from '@payloadcms/ui'
import type { UIFieldClientComponent } from 'payload'
import useSWR from 'swr'
import { api } from '@/lib/base/api-client'
import { MailFrame } from '../panels/mail-frame'

/** Follows the text as it is typed, with sample values filled in. */
export const ReminderPreview: UIFieldClientComponent = ({ path }) => {
  const [kind] = path.split('.')
  const typed = useFormFields(([fields]) =>
    JSON.stringify({
      kind,
      subject: fields[`${kind}.subject`]?.value,
      body: fields[`${kind}.body`]?.value,
    }),
  )
  const { data, error } = useSWR(
    useDebounce(typed, 400),
    (text) =>
      api<{ html: string }>('/api/globals/booking-mail/preview', JSON.parse(text) as object),
    { keepPreviousData: true },
  )
  return (
    <div className="ct-stack">
      <h3>Preview</h3>
      {data ? (
        <MailFrame html={data.html} />
      ) : (
        <p className="ct-muted">{error ? 'The preview could not be loaded.' : 'Loading…'}</p>
      )}
    </div>
  )
}
