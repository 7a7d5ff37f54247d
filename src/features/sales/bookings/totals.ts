import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { entriesOf } from '@/features/sales/ledger/entries'
import { mostGoodwillCents, outstandingRefunds, totalOf } from '@/features/sales/ledger/refunds'
import { adjustmentCents, backdatedSale, netPaidCents } from '@/features/sales/ledger/rules'
import { paidSharesOf, shareAttempts } from '@/features/sales/ledger/shares'
import { linesForRefunds, type Money } from '@/features/sales/statement/follow-ledger'
import { figuresOf, linesOf, withLines } from '@/features/sales/statement/lines'
import {
  laterOf,
  lessFromEnd,
  scheduleOf,
  withFirstRaised,
  withInstalment,
} from '@/features/sales/statement/schedule'
import { statementOf, unpaidInstalments, type Account } from '@/features/sales/statement/statement'
import { sumOf } from '@/lib/base/money'
import type { Booking, Payment } from '@/payload-types'
import { billingOf } from './billing'
import { todayOf } from './describe'

async function moneyOf(req: PayloadRequest, booking: Booking, entries: Payment[]): Promise<Money> {
  const refunds = await outstandingRefunds(req, booking.id)
  return {
    paidCents: netPaidCents(entries),
    returningCents: (booking.proposedRefundCents ?? 0) + totalOf(refunds),
    adjustmentCents: adjustmentCents(entries),
    promisedGoodwillCents: refunds.reduce((sum, refund) => sum + mostGoodwillCents(refund), 0),
  }
}

/** A lower price comes off the last payments. A higher one is due with the balance, or today if that is past. */
async function scheduleForPrice(req: PayloadRequest, booking: Booking) {
  const schedule = scheduleOf(booking)
  const rise = figuresOf(booking).priceCents - sumOf(schedule)
  if (rise <= 0) return lessFromEnd(schedule, -rise)
  const today = await todayOf(req, booking)
  return booking.status !== 'confirmed' && booking.balanceDueDate <= today
    ? withFirstRaised(schedule, rise)
    : withInstalment(schedule, laterOf(booking.balanceDueDate, today), rise)
}

/** The fields that repeat what the lines, the schedule and the money say. */
export function derivedFields(account: Account) {
  const statement = statementOf(account)
  return {
    ...figuresOf(account),
    dueCents: statement.dueCents,
    nextDueDate: unpaidInstalments(statement)[0]?.dueDate ?? null,
  }
}

export const firstInstalmentCents = (booking: Pick<Booking, 'schedule'>) =>
  scheduleOf(booking)[0]?.amountCents ?? 0

/** What is added while a payment is being processed must not keep that payment from confirming. */
function firstPaymentOf(booking: Booking, account: Account) {
  const most = booking.status === 'processing' ? booking.firstPaymentCents : Infinity
  return Math.min(most, firstInstalmentCents(account))
}

async function paidShares(req: PayloadRequest, booking: Booking, entries: Payment[]) {
  const refunds = await outstandingRefunds(req, booking.id)
  return { paidShares: paidSharesOf(await shareAttempts(req, booking), entries, refunds) }
}

/** The changes that bring a booking's lines, schedule and totals in line with its ledger. */
export async function totalsOf(req: PayloadRequest, booking: Booking) {
  const entries = await entriesOf(req, booking.id)
  const money = await moneyOf(req, booking, entries)
  const account = {
    ...withLines(booking, linesForRefunds(booking, money)),
    schedule: await scheduleForPrice(req, booking),
    paidCents: money.paidCents,
    returningCents: money.returningCents,
  }
  return {
    ...account,
    ...derivedFields({ ...booking, ...account }),
    ...(booking.paidShares ? await paidShares(req, booking, entries) : {}),
    soldAt: backdatedSale(entries, booking.createdAt),
    ...(!booking.confirmedAt && { firstPaymentCents: firstPaymentOf(booking, account) }),
  }
}

const bought = (booking: Booking) => [
  booking.departure,
  booking.priceCents,
  booking.firstPaymentCents,
  booking.groupSize,
  booking.singleRooms,
]

const shown = (booking: Booking) => [
  ...bought(booking),
  booking.status,
  linesOf(booking).length,
  scheduleOf(booking),
  booking.paidCents ?? 0,
  booking.returningCents ?? 0,
  booking.proposedRefundCents ?? 0,
  booking.cancellationRequest?.at ?? null,
  booking.termsStartDate ?? null,
  booking.answerBy ?? null,
  billingOf(booking),
]

/**
 * `revision` counts every change that could alter a preview. `priceRevision` counts the changes to
 * what a first payment buys, so that a payment for an earlier state confirms nothing. Money that is
 * already on its way still counts.
 */
export function revisionsOf(before: Booking, after: Booking) {
  const differs = (part: typeof shown) => Number(!isDeepStrictEqual(part(before), part(after)))
  const isPaying = before.status === 'confirmed' || before.status === 'processing'
  return {
    revision: before.revision + differs(shown),
    priceRevision: before.priceRevision + (isPaying ? 0 : differs(bought)),
  }
}
