import type { PayloadRequest } from 'payload'
import { findConsent } from '@/features/platform/consent/advertising-consent'
import { advertisingLinks } from '@/features/platform/consent/links'
import { moveInquiry } from '@/features/platform/inquiry-status/move-inquiry'
import { scheduleOf, withFirstRaised } from '@/features/sales/statement/schedule'
import { formatEuros } from '@/lib/base/money'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { alertsOf, endsWhenConfirmed, withAlerts } from './alerts'
import { mailBooker, mailStaffAbout, calendarFile } from './booking-mail'
import { issueContract } from './contract'
import { receiptRows, tripOf } from './describe'
import { questionIn, questionOnConfirming } from './new-dates'
import { firstPaymentDue } from './rules'
import { saveBooking } from './save-booking'

/** Confirms a booking, makes its contract, and mails the traveller and the staff. The caller has checked the seats. */
export async function confirmBooking(
  req: PayloadRequest,
  unconfirmed: Booking,
  at: Date,
): Promise<Booking> {
  const trip = await tripOf(req, unconfirmed)
  const booking = await saveBooking(req, unconfirmed, {
    ...questionOnConfirming(unconfirmed, trip),
    ...withAlerts(alertsOf(unconfirmed).filter((alert) => !endsWhenConfirmed(alert))),
    // If staff accept less than the first payment, the rest joins the balance.
    schedule: withFirstRaised(scheduleOf(unconfirmed), -firstPaymentDue(unconfirmed)),
    status: 'confirmed',
    confirmedAt: at.toISOString(),
    holdUntil: null,
  })
  if (booking.inquiry)
    await moveInquiry(req, idOf(booking.inquiry), ['new', 'replied', 'lost'], 'won')
  const receipt = await receiptRows(req, booking)
  const email = booking.email ?? ''
  const isConsentPending = (await findConsent(req, email))?.status === 'pending'
  const advertising = isConsentPending ? advertisingLinks(req.payload, email) : undefined
  await mailBooker(
    req,
    booking,
    'bookingConfirmed',
    { receipt, advertising, ...questionIn(booking, trip) },
    [calendarFile(booking, trip), await issueContract(req, booking)],
  )
  await mailStaffAbout(req, booking, 'newBooking', {
    amount: formatEuros(booking.paidCents ?? 0),
    receipt,
  })
  return booking
}
