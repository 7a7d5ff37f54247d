import { HoldPayment, type PayingProps } from '@/features/sales/checkout/components/hold-payment'
import { ByTransfer } from '@/features/sales/checkout/components/payment-methods'
import { Verbatim } from '@/ui/verbatim'

type Props = PayingProps & {
  email: string
  lastDay: string
  post: <Answer>(step: string) => Promise<Answer>
}

export const QuotePayment = ({ email, lastDay, post, ...paying }: Props) => (
  <HoldPayment
    {...paying}
    held={`Paying accepts this quote. You can do so until the end of ${lastDay}.`}
    holdAgain={() => post('accept')}
    beginIntent={() => post('pay/stripe')}
    beginOrder={() => post('pay/paypal')}
    transfer={(payment) => (
      <ByTransfer {...payment} begin={() => post('pay/transfer')}>
        We will mail our bank details to <Verbatim>{email}</Verbatim>, and confirm your booking when
        the money arrives.
      </ByTransfer>
    )}
  />
)
