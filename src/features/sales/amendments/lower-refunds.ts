import type { PayloadRequest } from 'payload'
import { alertStaff } from '@/features/sales/bookings/alert-staff'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { changeRefund, outstandingRefunds } from '@/features/sales/ledger/refunds'
import type { Booking } from '@/payload-types'

/**
 * Keeps refunds from exceeding what was paid. Lowers the proposed refund first, then the refunds
 * that are to be paid by hand.
 */
export async function lowerRefundsToPaid(req: PayloadRequest, booking: Booking) {
  const { proposedRefundCents: proposed } = booking
  const returning = booking.returningCents ?? 0
  let excess = returning - Math.max(0, booking.paidCents ?? 0)
  if (excess <= 0) return

  const proposalCut = Math.min(excess, proposed ?? 0)
  excess -= proposalCut
  for (const { id, status, amountCents } of await outstandingRefunds(req, booking.id)) {
    if (status !== 'owed' || excess <= 0) continue
    const left = amountCents - excess
    await changeRefund(req, id, left > 0 ? { amountCents: left } : { status: 'dropped' })
    excess -= amountCents
  }
  const changes = proposed ? { proposedRefundCents: proposed - proposalCut || null } : {}
  const lowered = await saveBooking(req, booking, changes)
  if (lowered.returningCents === returning) return
  await alertStaff(req, lowered, {
    code: 'refund-lowered',
    cents: lowered.returningCents ?? 0,
    formerCents: returning,
  })
}
