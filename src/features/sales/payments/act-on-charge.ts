import type { PayloadRequest } from 'payload'
import { paragraph } from '@/features/platform/mail/letter'
import { alertIfOverpaid, alertStaff } from '@/features/sales/bookings/alert-staff'
import { mailBooker, mailReceipt, mailStaffAbout } from '@/features/sales/bookings/booking-mail'
import { confirmBooking } from '@/features/sales/bookings/confirm-booking'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import type { Booking, PaymentAttempt } from '@/payload-types'
import type { RemotePayment } from '@/providers/payments/types'
import { supersedeAttempts } from './attempts'
import { commitRefund, refundableCents } from './request-refund'

const unwanted = {
  duplicate: {
    subject: 'A second payment is being refunded',
    reason: 'The booking was already paid, and it stands.',
  },
  late: {
    subject: 'A late payment is being refunded',
    reason: 'It arrived when the seats could no longer be had, so the booking is not confirmed.',
  },
}

async function giveBack(
  req: PayloadRequest,
  booking: Booking,
  attempt: PaymentAttempt,
  outcome: keyof typeof unwanted,
) {
  const { subject, reason } = unwanted[outcome]
  const amountCents = await refundableCents(req, attempt)
  if (attempt.disputed || !amountCents) {
    return alertStaff(
      req,
      booking,
      'A payment needs a look',
      `${reason} The payment is disputed or already returned, so it was not refunded automatically.`,
    )
  }
  await commitRefund(req, attempt, {
    amountCents,
    reason: subject,
    requestKey: attempt.id,
    automatic: true,
    lowersPrice: false,
  })
  const body = [
    paragraph(`A payment of ${formatEuros(amountCents)} is going back the way it came. ${reason}`),
  ]
  await mailBooker(req, booking, {
    kind: 'refund',
    subject,
    body: [...body, paragraph('It can take up to ten days to show. We are sorry for the trouble.')],
  })
  await mailStaffAbout(req, booking, { kind: 'refund-notification', subject, body })
  return saveBooking(req, booking)
}

/** Acts on a charge that has just been recorded. */
export async function actOnCharge(
  req: PayloadRequest,
  booking: Booking,
  attempt: PaymentAttempt,
  charge: NonNullable<RemotePayment['charge']>,
): Promise<Booking> {
  const { outcome } = attempt
  if (outcome === 'duplicate' || outcome === 'late') return giveBack(req, booking, attempt, outcome)
  if (outcome === 'applied') {
    await supersedeAttempts(req, booking.id)
    if (attempt.forBalance) {
      const body = [await mailReceipt(req, booking, charge.amountCents)]
      await mailStaffAbout(req, booking, {
        kind: 'payment-notification',
        subject: `Balance paid: ${formatEuros(charge.amountCents)}`,
        body,
      })
      return booking
    }
    const paid = await saveBooking(req, booking, { method: attempt.provider, mode: attempt.mode })
    return alertIfOverpaid(req, await confirmBooking(req, paid, now()))
  }
  const paid =
    charge.currency === 'eur'
      ? formatEuros(charge.amountCents)
      : `${charge.amountCents / 100} ${charge.currency.toUpperCase()}`
  const reason = `A payment of ${paid} does not match the booking, for which ${formatEuros(attempt.amountCents)} was asked, or was taken back at once. It is recorded and has confirmed nothing. Confirm the seats or refund it.`
  return alertStaff(req, booking, 'A payment does not match', reason)
}
