'use client'

import { Elements, ExpressCheckoutElement, PaymentElement } from '@stripe/react-stripe-js'
import type { LineItem, StripeError } from '@stripe/stripe-js'
// Importing the package's root would load Stripe's script at once, before a stand-in could load.
import { loadStripe } from '@stripe/stripe-js/pure'
import { type FormEvent, useCallback, useState } from 'react'
import { loadStandIn } from '../payments/load-stand-in'
import { Loading, ScriptGate } from '../payments/script-gate'
import type { PaymentProvider } from '../payments/types'
import { pageAppearance } from './appearance'
import { type ConfirmOptions, isUnderWay, useConfirm } from './use-confirm'

const WALLETS = {
  'apple-pay': { name: 'Apple Pay', option: 'applePay' },
  'google-pay': { name: 'Google Pay', option: 'googlePay' },
} as const

const NO_EXPRESS_METHODS = {
  applePay: 'never',
  googlePay: 'never',
  link: 'never',
  paypal: 'never',
  amazonPay: 'never',
  klarna: 'never',
} as const

type FormProps = ConfirmOptions & { onLoadError: (event: { error: StripeError }) => void }

function CardForm({ payLabel, onLoadError, ...options }: FormProps & { payLabel: string }) {
  const { busy, confirm } = useConfirm(options)
  const [ready, setReady] = useState(false)

  function submit(event: FormEvent) {
    event.preventDefault()
    void confirm()
  }

  return (
    <form className="form" onSubmit={submit}>
      <PaymentElement
        options={{ wallets: { applePay: 'never', googlePay: 'never', link: 'never' } }}
        onReady={() => setReady(true)}
        onLoadError={onLoadError}
      />
      <button type="submit" className="button primary" disabled={!ready || busy}>
        {busy ? 'Processing...' : payLabel}
      </button>
    </form>
  )
}

type WalletProps = FormProps & { method: keyof typeof WALLETS; item: LineItem }

function Wallet({ method, item, onLoadError, ...options }: WalletProps) {
  const { name, option } = WALLETS[method]
  const { busy, confirm } = useConfirm(options)
  const [available, setAvailable] = useState<boolean>()

  return (
    <div className="form">
      <ExpressCheckoutElement
        options={{
          paymentMethods: { ...NO_EXPRESS_METHODS, [option]: 'always' },
          lineItems: [item],
          emailRequired: true,
        }}
        onReady={(event) => setAvailable(Boolean(event.availablePaymentMethods?.[option]))}
        onAvailablePaymentMethodsChange={(event) =>
          setAvailable(Boolean(event.paymentMethods?.[option]?.available))
        }
        onConfirm={(event) => confirm(() => event.paymentFailed({ reason: 'fail' }))}
        onLoadError={onLoadError}
      />
      {available === undefined && <Loading />}
      {available === false && <p role="status">{name} is not available on this device</p>}
      {busy && <p role="status">Processing...</p>}
    </div>
  )
}

type Props = ConfirmOptions & {
  browser: PaymentProvider['browser']
  clientSecret: string
  method: 'card' | keyof typeof WALLETS
  payLabel: string
  /** The item that the wallet's payment sheet shows. */
  walletItem: LineItem
  onUnavailable: () => void
  onRetry: () => void
}

/** This renders its own form, so it must not be placed inside another. */
export function StripePayment(props: Props) {
  const {
    browser,
    clientSecret,
    method,
    payLabel,
    walletItem,
    onUnavailable,
    onRetry,
    ...options
  } = props
  const { publicKey, scriptUrl } = browser
  const load = useCallback(
    () => loadStandIn(scriptUrl).then(() => loadStripe(publicKey, { locale: 'en-GB' })),
    [publicKey, scriptUrl],
  )

  return (
    <ScriptGate load={load} onUnavailable={onUnavailable} onRetry={onRetry}>
      {(stripe, fail) => {
        const onLoadError: FormProps['onLoadError'] = ({ error }) =>
          isUnderWay(error) ? location.assign(options.returnUrl) : fail()
        return (
          // The key forces a remount, because Elements cannot change its client secret and a wallet
          // button cannot change its wallets.
          <Elements
            key={`${method} ${clientSecret}`}
            stripe={stripe}
            options={{ clientSecret, appearance: pageAppearance() }}
          >
            {method === 'card' ? (
              <CardForm {...options} payLabel={payLabel} onLoadError={onLoadError} />
            ) : (
              <Wallet {...options} method={method} item={walletItem} onLoadError={onLoadError} />
            )}
          </Elements>
        )
      }}
    </ScriptGate>
  )
}
