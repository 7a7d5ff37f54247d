'use client'
import { Check } from 'lucide-react'
import { useState } from 'react'
import { captureEmail } from '@/features/analytics/components/capture-email'
import { AdvertisingBox } from '@/features/platform/consent/components/advertising-box'
import { api } from '@/lib/base/api-client'
import { Field, Honeypot } from '@/ui/field'
import { toast } from '@/ui/toast'
import { useForm } from '@/ui/use-form'
import { useHydrated } from '@/ui/use-hydrated'

const PATH = '/api/newsletter-signup'
const failed = {
  title: 'Subscription failed',
  description: 'Please check your email and try again',
}

type Props = {
  source: string
  /** What the visitor gets for confirming. The server then names the source after it. */
  download?: { id: string; title: string }
}

export function SignupForm({ source, download }: Props) {
  const [subscribed, setSubscribed] = useState(false)
  const [hasEmail, setHasEmail] = useState(false)
  // Before scripts run, the button must stay usable for the browser's own form post.
  const hydrated = useHydrated()
  const { busy, errors, problem, formProps } = useForm({
    missing: () => failed,
    invalid: failed,
    failure: () => failed,
    send: async ({ firstName, ...values }) => {
      await captureEmail(values.email, firstName)
      const { success, message } = await api<{ success: boolean; message?: string }>(PATH, {
        ...values,
        firstName: firstName || undefined,
      })
      if (!success)
        return toast({ ...failed, description: message ?? 'Please try again', destructive: true })
      setSubscribed(true)
      if (download) return
      toast({
        title: 'Successfully subscribed!',
        description: 'Thank you for subscribing to our newsletter',
      })
    },
  })

  if (subscribed) {
    return (
      <div className="subscribed" tabIndex={-1} ref={(element) => element?.focus()}>
        <Check />
        {download ? (
          <p>
            <strong>Check your inbox.</strong> The link in our mail leads to the download.
          </p>
        ) : (
          <p>
            <strong>Successfully subscribed!</strong> Check your inbox to confirm.
          </p>
        )}
      </div>
    )
  }
  return (
    <form className="form" action={PATH} {...formProps}>
      <input type="hidden" name="source" value={source} />
      {download && (
        <>
          <input type="hidden" name="download" value={download.id} />
          <p className="small">
            This subscribes you to our newsletter. Confirm by mail, and “{download.title}” is yours.
            You can unsubscribe at any time.
          </p>
        </>
      )}
      <Field
        label="First name (optional)"
        name="firstName"
        autoComplete="given-name"
        error={errors.firstName}
      />
      <Field
        label="Your email"
        name="email"
        type="email"
        autoComplete="email"
        required
        error={errors.email}
        ref={(input: HTMLInputElement | null) => {
          if (input?.value) setHasEmail(true)
        }}
        onChange={({ target }) => setHasEmail(Boolean(target.value))}
      />
      <AdvertisingBox />
      <Honeypot />
      {problem && <p className="error">{problem}</p>}
      <button className="button" disabled={busy || (hydrated && !hasEmail)}>
        {busy ? 'Subscribing...' : download ? 'Subscribe and get the PDF' : 'Subscribe'}
      </button>
    </form>
  )
}
