'use client'
import { useState } from 'react'
import { api } from '@/lib/base/api-client'
import { formatEuros } from '@/lib/base/money'
import { Dialog } from '@/ui/dialog'
import { Field } from '@/ui/field'
import { useRequest } from './use-request'

export function CancelRequest({ token, refundCents }: { token: string; refundCents: number }) {
  const [open, setOpen] = useState(false)
  const { busy, errors, problem, formProps } = useRequest(
    (values) => api(`/api/my-booking/cancel?token=${token}`, { ...values, refundCents }),
    'We have your request to cancel',
  )
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Ask to cancel
      </button>
      <Dialog title="Ask to cancel" open={open} onClose={() => setOpen(false)}>
        <p>
          Asking today fixes your refund for the whole booking at {formatEuros(refundCents)}. If
          only some of you are cancelling, say who.
        </p>
        <form className="form" {...formProps}>
          <Field as="textarea" label="Message" name="message" rows={3} error={errors.message} />
          {problem && <p className="error">{problem}</p>}
          <button className="button primary" aria-disabled={busy}>
            {busy ? 'Sending...' : 'Send the request'}
          </button>
        </form>
      </Dialog>
    </>
  )
}

export function LinkRequest() {
  const { busy, errors, problem, formProps } = useRequest(
    (values) => api('/api/my-booking/resend-link', values),
    'If this address has a booking, its link is on its way',
  )
  return (
    <form className="form" {...formProps}>
      <Field
        label="The email you booked with"
        name="email"
        type="email"
        autoComplete="email"
        required
        error={errors.email}
      />
      {problem && <p className="error">{problem}</p>}
      <button className="button primary" aria-disabled={busy}>
        {busy ? 'Sending...' : 'Send me the link'}
      </button>
    </form>
  )
}

/** Prints one section of the page, and nothing else. */
export function PrintButton({ section, label }: { section: string; label: string }) {
  function printSection() {
    const element = document.getElementById(section)
    element?.classList.add('print-alone')
    addEventListener('afterprint', () => element?.classList.remove('print-alone'), { once: true })
    print()
  }
  return (
    <button type="button" className="text-button" onClick={printSection}>
      {label}
    </button>
  )
}
