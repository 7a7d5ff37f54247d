'use client'
import dynamic from 'next/dynamic'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import type { Plan } from '@/features/sales/bookings/quote'
import { PlanField } from '@/features/sales/checkout/components/plan-field'
import type { Hold } from '@/features/sales/checkout/hold-answer'
import type { PricedPlan } from '@/features/sales/checkout/price-plans'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import { api, ApiError } from '@/lib/base/api-client'
import { formatEuros } from '@/lib/base/money'
import { Checkbox, Field } from '@/ui/field'
import { OutsideLink } from '@/ui/link'
import type { Row } from '@/ui/rows'
import { toast } from '@/ui/toast'
import { useForm } from '@/ui/use-form'

const QuotePayment = dynamic(
  () => import('./quote-payment').then(({ QuotePayment }) => QuotePayment),
  { loading: () => <p role="status">Loading the payment form...</p> },
)

type Props = {
  /** Without one, this is the staff's preview, and nothing can be sent. */
  token?: string
  client: { name: string; email: string; phone: string; specialRequests: string }
  plans: PricedPlan[]
  methods: PaymentMethods
  trip: Row[]
  lastDay: string
}

export function AcceptForm({ token, client, plans, methods, trip, lastDay }: Props) {
  const [plan, setPlan] = useState<Plan>()
  const [paying, setPaying] = useState<{ hold: Hold; body: object }>()
  const { refresh } = useRouter()
  const price = plans.find((each) => each.plan === plan) ?? plans[0]

  const post = <Answer,>(step: string, body: object) =>
    api<Answer>(`/api/my-quote/${step}?token=${token}`, body).catch((error: unknown) => {
      if (error instanceof ApiError && error.answer.code === 'quote-closed') {
        toast({ title: 'You have not been charged', description: error.reason })
        refresh()
      }
      throw error
    })

  const { busy, errors, problem, formRef, formProps } = useForm({
    missing: () => ({ title: 'Please fill in all required fields' }),
    failure: () => ({ title: 'That did not go through' }),
    async send({ name, phone, specialRequests }) {
      const body = { name, phone, specialRequests, plan: price?.plan, acceptTerms: true }
      const hold = await post<Hold>('accept', body)
      if (hold.payable) setPaying({ hold, body })
      else location.assign(hold.confirmationPath)
    },
  })

  function back() {
    flushSync(() => setPaying(undefined))
    formRef.current?.querySelector('input')?.focus()
  }

  if (!price) return null
  return (
    <>
      <noscript>Paying online needs JavaScript. Without it, reply to our mail.</noscript>
      <div hidden={Boolean(paying)}>
        <form className="form" {...formProps}>
          <div className="form-row">
            <Field
              label="Full name"
              name="name"
              autoComplete="name"
              required
              defaultValue={client.name}
              error={errors.name}
            />
            <Field
              label="Phone"
              name="phone"
              type="tel"
              autoComplete="tel"
              required
              defaultValue={client.phone}
              error={errors.phone}
            />
          </div>
          <Field
            as="textarea"
            label="Special requests"
            name="specialRequests"
            rows={2}
            defaultValue={client.specialRequests}
            error={errors.specialRequests}
          />
          <PlanField plans={plans} chosen={price} onChange={setPlan} />
          <Checkbox name="acceptTerms" required error={errors.acceptTerms}>
            I am 18 or older, every traveller is at least 12, and I accept the{' '}
            <OutsideLink href="/terms">Terms of Service</OutsideLink>. *
          </Checkbox>
          {problem && <p className="error">{problem}</p>}
          <button className="button primary" aria-disabled={busy} disabled={!token}>
            {busy ? 'Processing...' : `Continue to pay ${formatEuros(price.firstPaymentCents)}`}
          </button>
        </form>
      </div>
      {paying && (
        <QuotePayment
          {...{ methods, trip, lastDay }}
          hold={paying.hold}
          quoted={price}
          email={client.email}
          post={(step) => post(step, paying.body)}
          onHold={(hold) => setPaying({ ...paying, hold })}
          onBack={back}
        />
      )}
    </>
  )
}
