import { confirmationPath } from '@/features/sales/bookings/links'
import { firstPaymentDue } from '@/features/sales/bookings/rules'
import { amountRangeOf, takesPaymentByLink } from '@/features/sales/payments/amount-to-pay'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { paymentMethods } from '@/features/sales/payments/methods'
import { transferRows } from '@/features/sales/payments/transfer-rows'
import {
  statementOf,
  unpaidInstalments,
  type Statement,
} from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { formatDay, type Day } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn, formatInstant } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { OutsideLink } from '@/ui/link'
import { PayByLink } from './pay-by-link'
import type { SectionProps } from './sections'

export const PROCESSING = 'Your payment is being processed. We will mail you when it is through.'

export function laterPayment(statement: Statement, dueCents: number, today: Day) {
  const [first = { dueDate: today, amountCents: 0 }] = unpaidInstalments(statement)
  const isAll = dueCents === statement.dueCents
  const amount = formatEuros(first.amountCents)
  const inAll = dueCents > first.amountCents ? ` By now ${formatEuros(dueCents)} is due.` : ''
  return {
    heading: isAll ? 'Your balance' : 'Your next payment',
    text: `${amount} ${first.dueDate < today ? 'was' : 'is'} due on ${formatDay(first.dueDate)}.${inAll}`,
    dueLabel: isAll ? 'The balance' : first.dueDate <= today ? 'Due now' : 'The next instalment',
  }
}

function firstPayment(booking: Booking, timeZone: string) {
  const { status, firstPaymentCents, holdUntil } = booking
  const missing = firstPaymentDue(booking)
  const rest =
    missing < firstPaymentCents
      ? `Of the ${formatEuros(firstPaymentCents)} due on booking, ${formatEuros(missing)} is still to pay. `
      : ''
  return {
    heading: status === 'awaiting-transfer' ? 'Pay by bank transfer' : 'Pay to confirm',
    text: `${rest}Your seats are held until ${formatInstant(new Date(holdUntil ?? 0), timeZone)}.`,
    dueLabel: 'Due now',
  }
}

export async function Paying({
  req,
  booking,
  trip,
  token,
  particulars,
}: SectionProps & { particulars?: string }) {
  const attempts = await attemptsOf(req, booking.id)
  const isConfirmed = booking.status === 'confirmed'
  if (isConfirmed && attempts.some(({ status }) => status === 'processing'))
    return <p className="banner">{PROCESSING}</p>
  if (!takesPaymentByLink(booking, attempts)) return null

  const range = await amountRangeOf(req, booking)
  const methods = await paymentMethods(req.payload)
  const byTransfer = booking.status === 'awaiting-transfer' && methods?.transfer
  const { heading, text, dueLabel } = isConfirmed
    ? laterPayment(statementOf(booking), range.dueCents, dayIn(trip.timeZone, now()))
    : firstPayment(booking, trip.timeZone)
  return (
    <section id="pay" className="stack no-print">
      <h2>{heading}</h2>
      <p>
        {text}{' '}
        {!booking.termsAcceptedAt && (
          <>
            By paying you accept our <OutsideLink href="/terms">Terms of Service</OutsideLink>.
          </>
        )}
      </p>
      {methods ? (
        <PayByLink
          // After a change to the booking, the amount is chosen again.
          key={`${booking.revision} ${particulars}`}
          {...{ range, dueLabel }}
          door={{ api: 'my-booking', token }}
          shown={{ revision: booking.revision, particulars }}
          methods={byTransfer ? undefined : methods}
          confirmationPath={confirmationPath(req, booking)}
          bank={
            particulars ? undefined : { rows: await transferRows(req, booking, range.dueCents) }
          }
        />
      ) : (
        <p>Please write to us to arrange the payment.</p>
      )}
    </section>
  )
}
