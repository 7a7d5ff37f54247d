import { useEffect, useId, useState, type ReactNode } from 'react'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import { moveBetweenTabs } from '@/ui/tab-keys'
import { toast } from '@/ui/toast'
import { reasonOf } from './checkout-calls'
import { ByPayPal, ByStripe, type Payable, type Payment } from './payment-methods'

const labels = {
  card: 'Card',
  'apple-pay': 'Apple Pay',
  'google-pay': 'Google Pay',
  paypal: 'PayPal',
  transfer: 'Bank transfer',
}
type Method = keyof typeof labels

type Props = Payable & {
  methods: PaymentMethods
  payLabel: string
  /** Changes whenever the amount does. */
  amountKey: string
  /** Called just before paying. Returns why the payment must not go ahead, if there is a reason. */
  reasonNotToPay: () => Promise<string | undefined>
  transfer: (payment: Payment) => ReactNode
}

/** The choice of method and its form, for a booking fee and a balance alike. */
export function PaymentTabs({
  methods,
  payLabel,
  amountKey,
  reasonNotToPay,
  transfer,
  ...payable
}: Props) {
  const { stripe, paypal } = methods
  const offered = (Object.keys(labels) as Method[]).filter((method) =>
    method === 'paypal' ? paypal : method === 'transfer' ? methods.transfer : stripe,
  )
  const [method, setMethod] = useState(offered[0])
  const [problem, setProblem] = useState<string>()
  const id = useId()

  useEffect(() => {
    // The browser's Back button would show this step as it was left: in the middle of paying.
    const reloadIfCached = ({ persisted }: PageTransitionEvent) => persisted && location.reload()
    addEventListener('pageshow', reloadIfCached)
    return () => removeEventListener('pageshow', reloadIfCached)
  }, [])

  const payment: Payment = {
    ...payable,
    report: setProblem,
    onDeclined(message) {
      setProblem((shown) => shown ?? message)
      toast({ title: 'Payment Failed', description: message, destructive: true })
    },
    async canStillPay() {
      setProblem(undefined)
      const reason = await reasonNotToPay().catch(reasonOf)
      setProblem(reason)
      return !reason
    },
  }

  return (
    <>
      <div
        className="methods"
        role="tablist"
        aria-label="Payment method"
        onKeyDown={moveBetweenTabs}
      >
        {offered.map((each) => (
          <button
            key={each}
            type="button"
            role="tab"
            id={`${id}-${each}`}
            className="button"
            aria-selected={each === method}
            aria-controls={id}
            onClick={() => {
              setProblem(undefined)
              setMethod(each)
            }}
          >
            {labels[each]}
          </button>
        ))}
      </div>
      <div id={id} className="method stack" role="tabpanel" aria-labelledby={`${id}-${method}`}>
        {problem && (
          <p className="error" role="alert">
            {problem}
          </p>
        )}
        {/* The provider draws these buttons, and we cannot put the amount on them. */}
        {method && method !== 'card' && method !== 'transfer' && (
          <p className="held">
            {payLabel} with {labels[method]}:
          </p>
        )}
        {method === 'transfer' && transfer(payment)}
        {method === 'paypal' && paypal && <ByPayPal {...payment} {...paypal} />}
        {method && method !== 'transfer' && method !== 'paypal' && stripe && (
          <ByStripe
            key={`${method} ${amountKey}`}
            {...payment}
            browser={stripe.browser}
            method={method}
            payLabel={payLabel}
            walletLabel={methods.walletLabel}
          />
        )}
      </div>
    </>
  )
}
