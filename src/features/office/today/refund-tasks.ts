import type { PayloadRequest } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { payerName } from '@/features/sales/ledger/payers'
import { sharePayerName } from '@/features/sales/ledger/shares'
import { HOUR_MS, msAgo } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { idOf, loaded } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Refund } from '@/payload-types'
import { adminPath, bookingTasks, countdown, formatDistance, oldestTasks } from './task-list'

/** Directive 2015/2302, Article 12(4). */
const REFUND_WITHIN_DAYS = 14

export const lastDayToRefund = (owedAt: string) =>
  addDays(operatorDay(new Date(owedAt)), REFUND_WITHIN_DAYS)

const timeLeft = (owedAt: string) => countdown(operatorDay(), lastDayToRefund(owedAt))

const refundTask = (why: (refund: Refund) => string) => (refund: Refund) => {
  const booking = loaded(refund.booking)
  const name =
    booking && (sharePayerName(booking, loaded(refund.attempt)) ?? payerName(booking, refund))
  return {
    title: `${formatEuros(refund.amountCents)} owed to ${name}`,
    detail: `${why(refund)} · ${timeLeft(refund.owedAt ?? refund.createdAt)}`,
    href: adminPath('bookings', idOf(refund.booking)),
  }
}

/** Every refund that has not gone back yet, with the days left for it. */
export const refundTasks = async (req: PayloadRequest) => [
  bookingTasks(
    'Requests to cancel',
    await bookingsWhere(req, { 'cancellationRequest.at': { exists: true } }),
    ({ cancellationRequest }) => {
      const { at, refundCents } = cancellationRequest ?? {}
      const asked = `Asked ${formatDistance(at ?? '')} ago, ${formatEuros(refundCents ?? 0)} back`
      return refundCents && at ? `${asked} · ${timeLeft(at)}` : asked
    },
  ),
  bookingTasks(
    'Refunds for the owner to approve',
    await bookingsWhere(req, { proposedRefundCents: { greater_than: 0 } }),
    ({ proposedRefundCents, refundOwedAt, updatedAt }) =>
      `${formatEuros(proposedRefundCents ?? 0)} · ${timeLeft(refundOwedAt ?? updatedAt)}`,
  ),
  await oldestTasks(
    req,
    'Failed refunds, and refunds to pay by hand',
    'refunds',
    ['failed', 'owed'],
    refundTask(({ error }) => error ?? 'It came by transfer or in cash, so it goes back by hand'),
    countedWhere('refunds'),
  ),
  await oldestTasks(
    req,
    'Refunds that are slow to go through',
    'refunds',
    ['requested', 'pending'],
    refundTask(({ status }) => (status === 'pending' ? 'With the provider' : 'Waiting to be sent')),
    { ...countedWhere('refunds'), createdAt: { less_than: msAgo(HOUR_MS) } },
  ),
]
