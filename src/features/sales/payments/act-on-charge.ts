import type { PayloadRequest } from 'payload'
import { unwantedPayments, type UnwantedPayment } from '@/features/platform/mail/templates/refunds'
import { alertIfOverpaid, alertStaff } from '@/features/sales/bookings/alert-staff'
import { mailBooker, mailReceipts, mailStaffAbout } from '@/features/sales/bookings/booking-mail'
import { confirmBooking } from '@/features/sales/bookings/confirm-booking'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { mailTraveller } from '@/features/sales/bookings/traveller-mail'
import { travellersOf } from '@/features/sales/bookings/travellers'
import { sharePayerOf } from '@/features/sales/ledger/shares'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import type { Booking, PaymentAttempt } from '@/payload-types'
import type { RemotePayment } from '@/providers/payments/types'
import { commitRefund, refundableCents } from './request-refund'
import { shareRows, shareStatement } from './share-to-pay'
import { supersedeAttempts } from './store'

async function refundUnwanted(
  req: PayloadRequest,
  booking: Booking,
  attempt: PaymentAttempt,
  outcome: UnwantedPayment,
) {
  const { subject } = unwantedPayments[outcome]
  const amountCents = await refundableCents(req, attempt)
  if (attempt.disputed || !amountCents)
    return alertStaff(req, booking, { code: 'payment-not-returned', outcome })
  await commitRefund(req, attempt, {
    amountCents,
    reason: subject,
    requestKey: attempt.id,
    automatic: true,
    lowersPrice: false,
  })
  const amount = formatEuros(amountCents)
  const mail = outcome === 'late' ? 'latePaymentRefunded' : 'secondPaymentRefunded'
  const payer = sharePayerOf(booking, attempt)
  if (payer) await mailTraveller(req, booking, payer, 'shareRefunded', { amount })
  await mailBooker(req, booking, payer ? 'refundToTraveller' : mail, { amount })
  await mailStaffAbout(req, booking, 'automaticRefund', { amount, why: outcome })
  return saveBooking(req, booking)
}

/** They get their own share's figures, and nobody else's. */
async function thankTraveller(req: PayloadRequest, booking: Booking, attempt: PaymentAttempt) {
  const payer = sharePayerOf(booking, attempt)
  if (!payer) return
  const hasSeat = travellersOf(booking).some(({ id }) => id === payer.id)
  await mailTraveller(req, booking, payer, 'shareReceived', {
    amount: formatEuros(attempt.amountCents),
    share: hasSeat ? shareRows(shareStatement(booking, payer.id)) : [],
  })
}

/** Acts on a charge that has just been recorded. */
export async function actOnCharge(
  req: PayloadRequest,
  booking: Booking,
  attempt: PaymentAttempt,
  charge: NonNullable<RemotePayment['charge']>,
): Promise<Booking> {
  const { outcome } = attempt
  if (outcome === 'late' && attempt.payer && booking.status === 'confirmed')
    return refundUnwanted(req, booking, attempt, 'dropped')
  if (outcome === 'duplicate' || outcome === 'late')
    return refundUnwanted(req, booking, attempt, outcome)
  if (outcome === 'applied') {
    // One traveller's payment changes what the booker owes, but no companion's share.
    await supersedeAttempts(req, booking.id, attempt.payer ? [attempt.payer, null] : undefined)
    if (attempt.forBalance) {
      await thankTraveller(req, booking, attempt)
      await mailReceipts(req, booking, charge.amountCents, 'balancePaid')
      return alertIfOverpaid(req, booking)
    }
    const paid = await saveBooking(req, booking, { method: attempt.provider, mode: attempt.mode })
    return alertIfOverpaid(req, await confirmBooking(req, paid, now()))
  }
  return alertStaff(req, booking, {
    code: 'payment-mismatch',
    cents: charge.amountCents,
    currency: charge.currency,
    askedCents: attempt.amountCents,
  })
}
