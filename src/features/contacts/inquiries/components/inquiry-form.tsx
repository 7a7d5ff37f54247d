'use client'
import dynamic from 'next/dynamic'
import { AdvertisingBox } from '@/features/platform/consent/components/advertising-box'
import { api } from '@/lib/base/api-client'
import { Field, Honeypot } from '@/ui/field'
import { toast } from '@/ui/toast'
import { useForm } from '@/ui/use-form'
import { inquiryForms, missingNotice, type FormKind, type Subject } from '../forms'

// Only the contact page downloads it.
const CheckedEmailField = dynamic(() =>
  import('@/features/platform/address-check/components/checked-email-field').then(
    ({ CheckedEmailField }) => CheckedEmailField,
  ),
)

type Props = { kind: FormKind; subject: Subject; onSent?: () => void }

/** Every message form on the site. Without scripts the browser posts it by itself. */
export function InquiryForm({ kind, subject, onSent }: Props) {
  const { path, extraFields, messageRequired, submitLabel, compose, success, failure } =
    inquiryForms[kind]
  const { busy, errors, problem, formProps } = useForm({
    missing: (empty) => missingNotice(empty, messageRequired),
    failure: () => failure,
    send: async (values, form) => {
      const answer = await api<{ message: string }>(path, {
        ...values,
        ...compose?.(values, subject),
      })
      form.reset()
      onSent?.()
      toast(success(values, answer, subject))
    },
  })

  return (
    <form className="form" action={path} {...formProps}>
      <input type="hidden" name="source" value={subject.source} />
      {subject.tourId && <input type="hidden" name="tour" value={subject.tourId} />}
      <div className="form-row">
        <Field label="Name" name="name" autoComplete="name" required error={errors.name} />
        {kind === 'contact' ? (
          <CheckedEmailField error={errors.email} />
        ) : (
          <Field
            label="Email"
            name="email"
            type="email"
            autoComplete="email"
            required
            error={errors.email}
          />
        )}
      </div>
      {extraFields === 'party' && (
        <div className="form-row">
          <Field label="Phone" name="phone" type="tel" autoComplete="tel" error={errors.phone} />
          <Field
            label="Travellers"
            name="groupSize"
            error={errors.groupSize}
            type="number"
            inputMode="numeric"
            min={1}
            defaultValue={1}
          />
        </div>
      )}
      {extraFields === 'subject' && <Field label="Subject" name="subject" error={errors.subject} />}
      <Field
        as="textarea"
        label="Message"
        name="message"
        rows={4}
        required={messageRequired}
        error={errors.message}
      />
      <AdvertisingBox />
      <Honeypot />
      {problem && <p className="error">{problem}</p>}
      {/* A truly disabled button would drop the keyboard's focus. */}
      <button className="button primary" aria-disabled={busy}>
        {busy ? 'Sending...' : submitLabel}
      </button>
      <p className="small">Fields marked * are required.</p>
    </form>
  )
}
