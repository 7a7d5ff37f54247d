'use client'
import { useRequest } from '@/features/trips/traveller-page/components/use-request'
import { api } from '@/lib/base/api-client'
import { Field } from '@/ui/field'

export function ChangesForm({ token, label }: { token?: string; label: string }) {
  const { busy, errors, problem, formProps } = useRequest(
    (values) => api(`/api/my-quote/changes?token=${token}`, values),
    'We have your message',
  )
  return (
    <form className="form" {...formProps}>
      <Field as="textarea" label={label} name="message" rows={4} required error={errors.message} />
      {problem && <p className="error">{problem}</p>}
      <button className="button" aria-disabled={busy} disabled={!token}>
        {busy ? 'Sending...' : 'Send the request'}
      </button>
    </form>
  )
}
