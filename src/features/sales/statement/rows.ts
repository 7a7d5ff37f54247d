import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { unpaidInstalments, type Statement } from './statement'

export type Rows = [label: string, value: string][]

type Context = {
  status: Booking['status']
  /** What confirms a booking that is not confirmed yet. */
  firstPaymentCents: number
  /** Each payment and refund. Without it, one row gives their sum. */
  movements?: Rows
}

const rowIf = (cents: number, label: string): Rows => (cents ? [[label, formatEuros(cents)]] : [])

function dueRows(statement: Statement, { status, firstPaymentCents }: Context): Rows {
  const { paidCents, refundingCents } = statement
  const lacksFirstPayment = status !== 'confirmed' && paidCents - refundingCents < firstPaymentCents
  return unpaidInstalments(statement).map(({ dueDate, amountCents }, index, all) => {
    const isLast = index === all.length - 1
    const balance = status === 'confirmed' ? 'Balance' : 'Remaining balance'
    const first = isLast ? 'Due now, in full' : 'Booking fee, due now'
    const later = `${isLast ? balance : 'Instalment'}, due ${formatDay(dueDate)}`
    return [index === 0 && lacksFirstPayment ? first : later, formatEuros(amountCents)]
  })
}

/** A statement as it is printed, in its three parts. */
export function statementParts(statement: Statement, context: Context) {
  const { lines, totalCents, paidCents, refundingCents, dueCents } = statement
  const total = context.status === 'cancelled' ? 'Total' : 'Full price'
  const price: Rows = [
    ...lines.map(({ label, amountCents }): Rows[number] => [label, formatEuros(amountCents)]),
    [total, formatEuros(totalCents)],
  ]
  const paid: Rows = [
    ...(context.movements ?? rowIf(paidCents, 'Already paid')),
    ...rowIf(refundingCents, 'Being refunded'),
    ...rowIf(Math.max(0, -dueCents), 'Paid too much'),
  ]
  return { price, paid, due: dueRows(statement, context) }
}
