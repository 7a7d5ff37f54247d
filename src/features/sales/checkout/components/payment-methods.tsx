import dynamic from 'next/dynamic'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { api, ApiError } from '@/lib/base/api-client'
import { formatEuros } from '@/lib/base/money'
import { Loading } from '@/providers/payments/script-gate'
import type { PaymentProvider } from '@/providers/payments/types'
import type { Hold } from '../hold-answer'
import { reasonOf } from './checkout-calls'

const StripePayment = dynamic(
  () => import('@/providers/stripe/stripe-payment').then(({ StripePayment }) => StripePayment),
  { loading: Loading },
)
const PayPalPayment = dynamic(
  () => import('@/providers/paypal/paypal-payment').then(({ PayPalPayment }) => PayPalPayment),
  { loading: Loading },
)

/** What is being paid for: how to begin at each provider, and where the outcome is shown. */
export type Payable = {
  amountCents: number
  confirmationPath: string
  beginIntent: () => Promise<{ clientSecret: string }>
  beginOrder: () => Promise<{ id: string }>
}

export type Payment = Payable & {
  report: (problem: string | undefined) => void
  onDeclined: (message: string) => void
  /** Called just before paying. False if the payment must not go ahead. */
  canStillPay: () => Promise<boolean>
}

const unavailable = (name: string) =>
  `${name} cannot be reached. Your details are kept: try again, or choose another way to pay.`

type StripeProps = Payment &
  Pick<PaymentProvider, 'browser'> & {
    method: 'card' | 'apple-pay' | 'google-pay'
    payLabel: string
    walletLabel: string
  }

export function ByStripe(props: StripeProps) {
  const {
    confirmationPath,
    beginIntent,
    report,
    onDeclined,
    canStillPay,
    browser,
    method,
    payLabel,
    amountCents,
  } = props
  const [clientSecret, setClientSecret] = useState<string | null>()
  const begin = () => beginIntent().then((intent) => intent.clientSecret)

  function fail(error: unknown) {
    // The booking turned out to be paid already, in another tab.
    if (error instanceof ApiError && error.answer.bookingId)
      return location.assign(confirmationPath)
    report(reasonOf(error))
    setClientSecret(null)
  }

  const load = useEffectEvent(() => begin().then(setClientSecret, fail))
  useEffect(() => {
    if (clientSecret === undefined) void load()
  }, [clientSecret])

  async function beforePay() {
    if (!(await canStillPay())) return false
    const current = await begin().catch(fail)
    if (current && current !== clientSecret) {
      report('This payment form had expired. Please enter your details once more.')
      setClientSecret(current)
    }
    return current === clientSecret
  }

  if (clientSecret === undefined) return <Loading />
  if (clientSecret === null) {
    return (
      <button
        type="button"
        className="button"
        onClick={() => {
          report(undefined)
          setClientSecret(undefined)
        }}
      >
        Try again
      </button>
    )
  }
  return (
    <StripePayment
      {...{ browser, method, payLabel, clientSecret, beforePay, onDeclined }}
      walletItem={{ name: props.walletLabel, amount: amountCents }}
      returnUrl={confirmationPath}
      onRetry={() => report(undefined)}
      onUnavailable={() => report(unavailable('The card provider'))}
    />
  )
}

export function ByPayPal({
  confirmationPath,
  beginOrder,
  report,
  onDeclined,
  canStillPay,
  browser,
  mode,
}: Payment & Pick<PaymentProvider, 'browser' | 'mode'>) {
  const explain = (error: unknown) => Promise.reject(new Error(reasonOf(error)))
  return (
    <PayPalPayment
      browser={browser}
      mode={mode}
      createOrder={async () => {
        if (!(await canStillPay())) throw new Error('The booking has changed, so nothing was paid.')
        return (await beginOrder().catch(explain)).id
      }}
      onApprove={async (orderId) => {
        // Only a 4xx proves that nothing was paid. After any other error, the confirmation page
        // checks what happened.
        await api(`/paypal/order/${orderId}/capture`, {}).catch(
          (error: unknown) => error instanceof ApiError && error.status < 500 && explain(error),
        )
        location.assign(confirmationPath)
      }}
      onFailed={onDeclined}
      onRetry={() => report(undefined)}
      onUnavailable={() => report(unavailable('PayPal'))}
    />
  )
}

export function ByTransfer({
  begin,
  children,
  amountCents,
  report,
  canStillPay,
}: Payment & { begin: () => Promise<Hold>; children: ReactNode }) {
  const [busy, setBusy] = useState(false)
  async function choose() {
    if (busy) return
    setBusy(true)
    try {
      if (await canStillPay()) return location.assign((await begin()).confirmationPath)
    } catch (error) {
      report(reasonOf(error))
    }
    setBusy(false)
  }
  return (
    <>
      <p>{children}</p>
      <button type="button" className="button primary" aria-disabled={busy} onClick={choose}>
        {busy ? 'Processing...' : `Book and pay ${formatEuros(amountCents)} by bank transfer`}
      </button>
    </>
  )
}
