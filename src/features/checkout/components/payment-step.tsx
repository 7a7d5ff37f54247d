import { ArrowLeft } from 'lucide-react'
import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react'
import type { PaymentMethods } from '@/features/payments/methods'
import { formatEuros } from '@/lib/money'
import { Rows } from '@/ui/rows'
import { toast } from '@/ui/toast'
import type { Hold } from '../hold-answer'
import { callCheckout, reasonOf, type CheckoutRequest } from './checkout-calls'
import { ByPayPal, ByStripe, ByTransfer, type Payment } from './payment-methods'
import { PriceSummary } from './price-summary'

const labels = {
  card: 'Card',
  'apple-pay': 'Apple Pay',
  'google-pay': 'Google Pay',
  paypal: 'PayPal',
  transfer: 'Bank transfer',
}
type Method = keyof typeof labels

type Props = {
  hold: Hold
  request: CheckoutRequest
  methods: PaymentMethods
  trip: [string, string][]
  standalone: boolean
  onHold: (hold: Hold) => void
  onBack: () => void
}

function moveBetweenTabs({ key, target, currentTarget }: KeyboardEvent) {
  const tabs = [...currentTarget.querySelectorAll('button')]
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key]
  if (step) tabs.at((tabs.indexOf(target as HTMLButtonElement) + step) % tabs.length)?.focus()
}

export function PaymentStep({ hold, request, methods, trip, standalone, onHold, onBack }: Props) {
  const { stripe, paypal, transfer } = methods
  const offered = (Object.keys(labels) as Method[]).filter((method) =>
    method === 'paypal' ? paypal : method === 'transfer' ? transfer : stripe,
  )
  const [method, setMethod] = useState(offered[0])
  const [problem, setProblem] = useState<string>()
  const top = useRef<HTMLDivElement>(null)
  const id = useId()

  useEffect(() => {
    top.current?.focus({ preventScroll: true })
    top.current?.closest('section')?.scrollIntoView()
  }, [])

  const payment: Payment = {
    hold,
    request,
    report: setProblem,
    onDeclined(message) {
      setProblem((shown) => shown ?? message)
      toast({ title: 'Payment Failed', description: message, destructive: true })
    },
    // The hold may have lapsed while the visitor typed. Nothing is paid without seats, or at another price.
    async stillStands() {
      setProblem(undefined)
      try {
        const latest = await callCheckout<Hold>('/api/checkout', request)
        if (!latest.payable) location.assign(latest.confirmationPath)
        const repriced =
          latest.priceCents !== hold.priceCents ||
          latest.firstPaymentCents !== hold.firstPaymentCents
        if (repriced)
          setProblem('The price has changed since you began. Please check it, then pay.')
        onHold(latest)
        return latest.payable && !repriced
      } catch (error) {
        setProblem(reasonOf(error))
        return false
      }
    },
  }

  const heldUntil =
    hold.holdUntil &&
    new Date(hold.holdUntil).toLocaleString('en-GB', {
      weekday: 'long',
      hour: '2-digit',
      minute: '2-digit',
    })
  return (
    <div className="stack" ref={top} tabIndex={-1} role="group" aria-label="Payment">
      <button type="button" className="text-button" onClick={onBack}>
        <ArrowLeft size={16} /> Back to Booking Details
      </button>
      <PriceSummary quote={hold} trip={trip} />
      <div>
        <p className="label">If you cancel, by notice given</p>
        <Rows rows={hold.refunds.rows.map(({ notice, refund }) => [notice, refund])} />
        <p className="small">
          {hold.refunds.basis} Your seats are held until {heldUntil}.
        </p>
      </div>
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
        {method === 'transfer' && <ByTransfer {...payment} />}
        {method === 'paypal' && paypal && <ByPayPal {...payment} {...paypal} />}
        {method && method !== 'transfer' && method !== 'paypal' && stripe && (
          <ByStripe
            key={hold.priceCents + ' ' + hold.firstPaymentCents}
            {...payment}
            browser={stripe.browser}
            method={method}
            payLabel={
              standalone ? 'Complete Booking' : `Pay ${formatEuros(hold.firstPaymentCents)}`
            }
          />
        )}
      </div>
    </div>
  )
}
