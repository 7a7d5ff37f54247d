import { ArrowLeft } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { Blocks } from '@/features/platform/papers/components/blocks'
import { TripInformation } from '@/features/sales/contracts/components/trip-information'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import { formatEuros } from '@/lib/base/money'
import type { Row } from '@/ui/rows'
import type { Hold } from '../hold-answer'
import { callCheckout, type CheckoutRequest } from './checkout-calls'
import { NothingToPay } from './nothing-to-pay'
import { ByTransfer } from './payment-methods'
import { PaymentTabs } from './payment-tabs'
import { asPrinted, PriceSummary, type Price } from './price-summary'

type Props = {
  hold: Hold
  request: CheckoutRequest
  methods: PaymentMethods
  trip: Row[]
  /** What the form showed, which a cached page may have worked out from old figures. */
  quoted: Price
  onHold: (hold: Hold) => void
  onBack: () => void
}

const termsIn = ({ scale, information }: Hold) => JSON.stringify([scale, information])

export function PaymentStep({ hold, request, methods, trip, quoted, onHold, onBack }: Props) {
  const top = useRef<HTMLDivElement>(null)

  useEffect(() => {
    top.current?.focus({ preventScroll: true })
    top.current?.closest('section')?.scrollIntoView()
  }, [])

  // The hold may have lapsed while the visitor typed, so check that the seats and the price are
  // still the same before paying.
  async function reasonNotToPay() {
    const latest = await callCheckout<Hold>('/api/checkout', request)
    onHold(latest)
    if (!latest.payable) {
      location.assign(latest.confirmationPath)
      return 'This booking is already being paid.'
    }
    if (asPrinted(latest) !== asPrinted(hold))
      return 'The price or its dates have changed since you began. Please check them, then go on.'
    return termsIn(latest) === termsIn(hold)
      ? undefined
      : 'The details of this trip have changed since you began. Please read them, then go on.'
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
      {asPrinted(hold) !== asPrinted(quoted) && (
        <p className="banner" role="status">
          The amounts or dates below differ from those in the form. Please check them.
        </p>
      )}
      <PriceSummary
        statement={hold.statement}
        firstPaymentCents={hold.firstPaymentCents}
        trip={trip}
      />
      <div className="refunds">
        <p className="label">If you cancel before the tour</p>
        <Blocks blocks={hold.scale} />
      </div>
      <TripInformation {...hold.information} />
      <p className="held">
        {heldUntil
          ? `Your seats are held until ${heldUntil}.`
          : 'These seats are free now, but not held for you. They are yours once you have paid.'}
      </p>
      {hold.dueNowCents ? (
        <PaymentTabs
          methods={methods}
          confirmationPath={hold.confirmationPath}
          payLabel={`Complete Booking and pay ${formatEuros(hold.dueNowCents)}`}
          amountCents={hold.dueNowCents}
          amountKey={`${hold.priceCents} ${hold.dueNowCents}`}
          beginIntent={() => callCheckout('/api/create-payment-intent', request)}
          beginOrder={() => callCheckout('/paypal/order', request)}
          reasonNotToPay={reasonNotToPay}
          transfer={(payment) => <ByTransfer {...payment} request={request} />}
        />
      ) : (
        <NothingToPay {...{ request, reasonNotToPay }} laterCents={hold.statement.dueCents} />
      )}
    </div>
  )
}
