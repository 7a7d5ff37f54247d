import type { DefaultServerCellComponentProps } from 'payload'
import { stateAt } from '@/features/sales/bookings/rules'
import { nextPayment, statementOf } from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking } from '@/payload-types'
import { Badge } from '../panels/panel'
import { StateBadge } from './state-badge'
import './list.css'

export function StateCell({ rowData }: DefaultServerCellComponentProps) {
  const booking = rowData as Booking
  return (
    <span className="ct-state-cell">
      <StateBadge booking={booking} />
      {booking.needsAttention && <Badge tone="bad">Needs attention</Badge>}
      {booking.cancellationRequest?.at && <Badge tone="bad">Asks to cancel</Badge>}
    </span>
  )
}

function whatIsDue(booking: Booking): { amount: string; when?: string; isLate?: boolean } {
  const status = stateAt(booking, now())
  const statement = statementOf({ ...booking, status })
  const { dueCents, refundingCents } = statement
  if (dueCents < 0) return { amount: `${formatEuros(-dueCents)} overpaid` }
  const today = operatorDay()
  const next = nextPayment(statement, today)
  if (!next) {
    if (refundingCents) return { amount: `${formatEuros(refundingCents)} to refund` }
    return { amount: status === 'confirmed' ? 'Paid in full' : 'Nothing due' }
  }
  const part = next.amountCents < dueCents ? `${formatEuros(next.amountCents)} ` : ''
  const isLate = status === 'confirmed' && next.dueDate < today
  const day = isLate ? 'overdue' : next.dueDate <= today ? 'now' : `by ${formatDay(next.dueDate)}`
  return {
    amount: `${formatEuros(dueCents)} due${part || isLate ? ',' : ''}`,
    when: part + day,
    isLate,
  }
}

export function DueCell({ rowData }: DefaultServerCellComponentProps) {
  const { amount, when, isLate } = whatIsDue(rowData as Booking)
  return (
    <span className="ct-due-cell">
      {amount} {when && <span className={isLate ? 'ct-late' : 'ct-muted'}>{when}</span>}
    </span>
  )
}
