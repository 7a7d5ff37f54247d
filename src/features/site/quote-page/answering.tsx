import type { PayloadRequest } from 'payload'
import { firstPaymentDue, isHolding } from '@/features/sales/bookings/rules'
import type { PricedPlan } from '@/features/sales/checkout/price-plans'
import { paymentMethods } from '@/features/sales/payments/methods'
import { transferRows } from '@/features/sales/payments/transfer-rows'
import { AcceptForm } from '@/features/trips/quotes/components/accept-form'
import { ChangesForm } from '@/features/trips/quotes/components/changes-form'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Quote } from '@/payload-types'
import { Rows, verbatimRow, type Row } from '@/ui/rows'
import { TrialBanner } from '@/ui/trial-banner'
import { Verbatim } from '@/ui/verbatim'

type Props = { req: PayloadRequest; quote: Quote; booking?: Booking; token?: string }

export async function AwaitedTransfer({ req, quote, booking }: Props) {
  const isAwaited = booking?.status === 'awaiting-transfer' && isHolding(booking, now())
  if (!isAwaited || booking.email !== quote.email) return null
  return (
    <section>
      <h2>We Await Your Transfer</h2>
      <Rows rows={(await transferRows(req, booking, firstPaymentDue(booking))).map(verbatimRow)} />
    </section>
  )
}

export async function Accepting(props: Props & { plans: PricedPlan[]; trip: Row[] }) {
  const { req, quote, booking, token, plans, trip } = props
  const methods = await paymentMethods(req.payload)
  const { name, phone } = booking ?? (await findOrRefuse(req, 'inquiries', idOf(quote.inquiry)))
  const email = quote.email ?? ''
  const specialRequests = booking?.specialRequests ?? ''
  return (
    <section className="panel" id="accept">
      <h2>Accept this quote</h2>
      {methods ? (
        <>
          <TrialBanner mode={methods.mode} />
          <p>
            Next you read what you get back if you cancel, and choose how to pay. Your confirmation
            and contract go to <Verbatim>{email}</Verbatim>.
          </p>
          <AcceptForm
            {...{ token, plans, methods, trip }}
            client={{ name, email, phone: phone ?? '', specialRequests }}
            lastDay={formatDay(quote.acceptBy)}
          />
        </>
      ) : (
        <p>Write to us below, and we will arrange the payment with you.</p>
      )}
    </section>
  )
}

export function Changes({ quote, token, isExpired }: Props & { isExpired: boolean }) {
  const requests = quote.changeRequests ?? []
  return (
    <section id="changes">
      <h2>{isExpired ? 'Ask for a New Quote' : 'Ask for Changes'}</h2>
      {requests.map(({ id, at, message }) => (
        <div key={id} className="asked">
          <p className="label">You wrote on {formatDay(operatorDay(new Date(at)))}</p>
          <p>{message}</p>
        </div>
      ))}
      <ChangesForm
        // A new form for each message, so that it starts empty.
        key={requests.length}
        token={token}
        label={isExpired ? 'What should the new quote have?' : 'What would you like to change?'}
      />
    </section>
  )
}
