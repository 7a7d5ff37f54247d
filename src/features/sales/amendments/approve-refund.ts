import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { amendedContract } from '@/features/sales/bookings/contract'
import { receiptRows } from '@/features/sales/bookings/describe'
import { isKnownToBooker } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { sharesIn } from '@/features/sales/ledger/shares'
import { refundBooking } from '@/features/sales/payments/request-refund'
import { LABELS, linesOf, withLines } from '@/features/sales/statement/lines'
import { fieldRefusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { cancellationCharge } from './cancellation-rules'

export type Approval = { refundCents?: number | null; reason?: string }

/** If the owner changes the amount, the part of each traveller who has left changes with it. */
function forLeavers({ proposedShares, proposedRefundCents }: Booking, amountCents: number) {
  const parts = Object.entries(sharesIn(proposedShares)).map(([id, cents = 0]) => [
    id,
    proposedRefundCents ? Math.round((cents * amountCents) / proposedRefundCents) : amountCents,
  ])
  return Object.fromEntries(parts)
}

/** Sends the proposed refund, or a different amount that the owner has entered. */
export async function approveRefund(
  req: PayloadRequest,
  booking: Booking,
  { refundCents, reason }: Approval,
): Promise<Booking> {
  const proposed = booking.proposedRefundCents
  if (proposed == null) return booking
  const amountCents = refundCents ?? proposed
  const maxCents = Math.max(0, (booking.paidCents ?? 0) - (booking.returningCents ?? 0) + proposed)
  if (amountCents > maxCents)
    throw fieldRefusal('refundCents', `At most ${formatEuros(maxCents)} can be refunded.`)
  if (amountCents !== proposed && !reason)
    throw fieldRefusal('reason', `Give a reason for refunding other than ${formatEuros(proposed)}.`)

  if (amountCents)
    await refundBooking(
      req,
      booking,
      {
        amountCents,
        reason: reason || 'Cancellation or change',
        requestKey: randomUUID(),
        lowersPrice: false,
        owedAt: proposed ? booking.refundOwedAt : undefined,
      },
      forLeavers(booking, amountCents),
    )
  const amount = formatEuros(amountCents)
  const changed = amountCents === proposed ? '' : `, instead of ${formatEuros(proposed)}`
  await audit(req, {
    action: 'refund',
    summary: `${amount} on booking ${booking.reference}${changed}`,
    record: booking.id,
  })
  // The audit log is kept when a person's data is erased, so the owner's free-text reason goes into
  // the booking's notes instead.
  const note = changed && `Refund of ${amount}${changed}: ${reason}`
  // A line takes up any difference from the proposal, so that what the remaining travellers owe
  // does not change.
  const isCancellation = linesOf(booking).some(({ kind }) => kind === 'cancellation-charge')
  // A refund above the proposal first returns what was paid too much, which needs no line.
  const overpaid = Math.max(0, Math.min(amountCents - proposed, 0 - (booking.dueCents ?? 0)))
  const kept = {
    ...cancellationCharge(proposed + overpaid - amountCents),
    ...(!isCancellation && { label: LABELS.changeCharge }),
  }
  return saveBooking(req, booking, {
    ...(note && { notes: [booking.notes, note].filter(Boolean).join('\n') }),
    proposedRefundCents: null,
    proposedShares: null,
    ...withLines(booking, kept.amountCents ? [kept] : []),
  })
}

/** While the refund waited, the booker's statement showed it, so they are told of another amount. */
export async function approveWaitingRefund(
  req: PayloadRequest,
  booking: Booking,
  approval: Approval,
) {
  const approved = await approveRefund(req, booking, approval)
  const proposed = booking.proposedRefundCents
  const cents = approval.refundCents ?? proposed
  if (!proposed || cents === proposed || !isKnownToBooker(approved)) return
  const change = cents
    ? `Your refund is ${formatEuros(cents)}, instead of ${formatEuros(proposed)}.`
    : `The refund of ${formatEuros(proposed)} will not be made.`
  const values = { change, receipt: await receiptRows(req, approved) }
  await mailBooker(req, approved, 'bookingAmended', values, await amendedContract(req, approved))
}
