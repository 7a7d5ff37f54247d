'use client'
import dynamic from 'next/dynamic'
import { useState, type ReactNode } from 'react'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import { api, ApiError } from '@/lib/base/api-client'
import { formatEuros } from '@/lib/base/money'

const PaymentTabs = dynamic(
  () =>
    import('@/features/sales/checkout/components/payment-tabs').then(
      ({ PaymentTabs }) => PaymentTabs,
    ),
  {
    loading: () => <p role="status">Loading the payment form...</p>,
  },
)

type Props = {
  token: string
  amountCents: number
  methods: PaymentMethods
  confirmationPath: string
  transfer: ReactNode
}

// Moves the focus to the form, because the button that had it has been removed.
const takeFocus = (group: HTMLElement | null) => group?.focus()

/** Pays what a booking's private page shows as due. No provider's script loads before the button is pressed. */
export function PayByLink({ token, amountCents, methods, confirmationPath, transfer }: Props) {
  const [paying, setPaying] = useState(false)
  const amount = formatEuros(amountCents)

  async function begin<T>(provider: string) {
    const payment = await api<T & { amountCents: number }>(
      `/api/my-booking/pay/${provider}?token=${token}`,
      {},
    )
    if (payment.amountCents === amountCents) return payment
    throw new ApiError(
      409,
      JSON.stringify({ message: 'The amount due has changed. Please reload the page.' }),
    )
  }

  return paying ? (
    <div className="stack" ref={takeFocus} tabIndex={-1} role="group" aria-label="Payment">
      <PaymentTabs
        {...{ methods, confirmationPath, amountCents }}
        payLabel={`Pay ${amount}`}
        amountKey={amount}
        beginIntent={() => begin('stripe')}
        beginOrder={() => begin('paypal')}
        reasonNotToPay={async () => undefined}
        transfer={() => transfer}
      />
    </div>
  ) : (
    <button type="button" className="button primary" onClick={() => setPaying(true)}>
      Pay {amount} now
    </button>
  )
}
