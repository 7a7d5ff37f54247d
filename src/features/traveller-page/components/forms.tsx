'use client'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { travellerLabels, type Traveller } from '@/features/bookings/travellers'
import { api } from '@/lib/api-client'
import { formatEuros } from '@/lib/money'
import { Dialog } from '@/ui/dialog'
import { Field } from '@/ui/field'
import { toast } from '@/ui/toast'
import { useForm } from '@/ui/use-form'

/** Posts a form, says so, and redraws the page from what is now stored. */
function useRequest(path: string, done: string, fixed: object = {}) {
  const { refresh } = useRouter()
  return useForm({
    missing: () => ({ title: 'Please fill in required fields' }),
    failure: () => ({ title: 'Error', description: 'That did not go through. Please try again.' }),
    send: async (values) => {
      await api(path, { ...values, ...fixed })
      toast({ title: done })
      refresh()
    },
  })
}

const hints: Partial<Record<keyof typeof travellerLabels, string>> = {
  diet: 'Optional. Allergies and preferences.',
  emergencyContact: 'A name and a phone number.',
  insurance: 'The insurer and the policy number.',
  roomSharing: 'Optional. Whom you would like to share with.',
}

export function TravellerForm({
  token,
  index,
  traveller,
}: {
  token: string
  index: number
  traveller: Traveller
}) {
  const { busy, errors, problem, formProps } = useRequest(
    `/api/my-booking/traveller?token=${token}`,
    'Details saved',
    { index },
  )
  const field = (name: keyof typeof travellerLabels, type = 'text') => (
    <Field
      label={travellerLabels[name]}
      name={name}
      type={type}
      autoComplete="off"
      defaultValue={traveller[name] ?? ''}
      hint={hints[name]}
      error={errors[name]}
    />
  )
  return (
    <form className="form" {...formProps}>
      {field('name')}
      <div className="form-row">
        {field('birthDate', 'date')}
        {field('nationality')}
      </div>
      {field('passportExpiry', 'date')}
      {field('emergencyContact')}
      {field('insurance')}
      {field('diet')}
      {field('roomSharing')}
      {problem && <p className="error">{problem}</p>}
      <button className="button" aria-disabled={busy}>
        {busy ? 'Saving...' : 'Save details'}
      </button>
    </form>
  )
}

export function CancelRequest({ token, refundCents }: { token: string; refundCents: number }) {
  const [open, setOpen] = useState(false)
  const { busy, errors, problem, formProps } = useRequest(
    `/api/my-booking/cancel?token=${token}`,
    'We have your request to cancel',
    { refundCents },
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
    '/api/my-booking/resend-link',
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
