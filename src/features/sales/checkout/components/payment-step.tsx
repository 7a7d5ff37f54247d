import { holdTimes } from '@/features/catalog/seats/hold-times'
import { Verbatim } from '@/ui/verbatim'
import type { Hold } from '../hold-answer'
import { callCheckout, type CheckoutRequest } from './checkout-calls'
import { HoldPayment, type PayingProps } from './hold-payment'
import { NothingToPay } from './nothing-to-pay'
import { ByTransfer } from './payment-methods'

export function PaymentStep({ request, ...paying }: PayingProps & { request: CheckoutRequest }) {
  const { holdUntil, statement } = paying.hold
  const heldUntil =
    holdUntil &&
    new Date(holdUntil).toLocaleString('en-GB', {
      weekday: 'long',
      hour: '2-digit',
      minute: '2-digit',
    })
  return (
    <HoldPayment
      {...paying}
      held={
        heldUntil
          ? `Your seats are held until ${heldUntil}.`
          : 'These seats are free now, but not held for you. They are yours once you have paid.'
      }
      holdAgain={() => callCheckout<Hold>('/api/checkout', request)}
      beginIntent={() => callCheckout('/api/create-payment-intent', request)}
      beginOrder={() => callCheckout('/paypal/order', request)}
      transfer={(payment) => (
        <ByTransfer {...payment} begin={() => callCheckout('/api/checkout/transfer', request)}>
          We will mail a link to <Verbatim>{request.email}</Verbatim>. Follow it, and we hold your
          seats for {holdTimes.transfer.words} and give you our bank details.
        </ByTransfer>
      )}
      withoutPayment={(reasonNotToPay) => (
        <NothingToPay {...{ request, reasonNotToPay }} laterCents={statement.dueCents} />
      )}
    />
  )
}
