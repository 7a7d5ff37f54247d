import ical from 'ical-generator'
import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { findConsent } from '@/features/platform/consent/advertising-consent'
import { advertisingRequest } from '@/features/platform/consent/links'
import { button, facts, paragraph, quote, siteLink } from '@/features/platform/mail/letter'
import { notifyStaff, queueMail, type Mail } from '@/features/platform/mail/queue-mail'
import { inMode } from '@/features/platform/mail/trial-letter'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import type { Html } from '@/lib/base/html'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { bookingRows, receiptRows, tripOf } from './describe'
import { adminLink, privateLink } from './links'
import { saveBooking } from './save-booking'

type Note = { kind: string; subject: string; body: (Html | false | undefined)[] } & Pick<
  Mail,
  'attachments'
>

export async function mailBooker(
  req: PayloadRequest,
  booking: Booking,
  { kind, attachments, subject, body }: Note,
) {
  if (!booking.email || booking.mode === 'demo' || !countsHere(booking.mode)) return
  const letter = { subject: `${subject} (${booking.reference})`, heading: subject, body }
  await queueMail(
    req,
    { to: booking.email, kind, cause: booking.id, attachments },
    inMode(booking.mode, letter),
  )
}

export async function mailStaffAbout(
  req: PayloadRequest,
  booking: Booking,
  { kind, subject, body }: Note,
) {
  if (!countsHere(booking.mode)) return
  const { name, email, phone, specialRequests } = booking
  const details = [
    facts([
      ...bookingRows(booking, await tripOf(req, booking)),
      ['Name', name],
      ['Email', email],
      ['Phone', phone],
    ]),
    specialRequests ? quote(specialRequests) : undefined,
    button('Open the booking', adminLink(booking)),
  ]
  const letter = {
    subject: `${subject} (${booking.reference})`,
    heading: subject,
    body: [...body, ...details],
  }
  await notifyStaff(
    req,
    { kind, replyTo: email, about: email, cause: booking.id },
    inMode(booking.mode, letter),
  )
}

/** Marks the booking until staff say that they have looked, and mails them why. */
export async function alertStaff(
  req: PayloadRequest,
  booking: Booking,
  subject: string,
  reason: string,
): Promise<Booking> {
  await mailStaffAbout(req, booking, { kind: 'booking-alert', subject, body: [paragraph(reason)] })
  return saveBooking(req, booking, {
    needsAttention: true,
    attention: [...(booking.attention ?? []), reason],
  })
}

const UNTIL_CONFIRMED = 'This note goes by itself if the booking is confirmed.'

export const alertUntilConfirmed: typeof alertStaff = (req, booking, subject, reason) =>
  alertStaff(req, booking, subject, `${reason} ${UNTIL_CONFIRMED}`)

export async function alertIfOverpaid(req: PayloadRequest, booking: Booking) {
  const surplus = -(booking.dueCents ?? 0)
  if (surplus <= 0) return booking
  const reason = `${formatEuros(surplus)} more than the price has been paid.`
  return alertStaff(req, booking, 'A booking is overpaid', reason)
}

export function calendarFile({ id, reference }: Booking, trip: Trip) {
  const calendar = ical({ prodId: { company: 'Concrete Trails', product: 'Bookings' } })
  // An all-day event ends on the day after its last.
  const [start, end] = [new Date(trip.startDate), new Date(addDays(trip.endDate, 1))]
  calendar.createEvent({
    id,
    start,
    end,
    allDay: true,
    // A later file for the same booking replaces the earlier event.
    sequence: Math.floor(now().getTime() / 60_000),
    summary: trip.title,
    location: trip.places,
    description: `Booking ${reference}`,
    url: siteLink(trip.path),
  })
  return {
    filename: 'tour.ics',
    contentType: 'text/calendar; charset=utf-8',
    content: calendar.toString(),
  }
}

/** Confirms a booking whose seats are settled, and tells the traveller and the staff. */
export async function confirmBooking(
  req: PayloadRequest,
  unconfirmed: Booking,
  at: Date,
): Promise<Booking> {
  const attention = unconfirmed.attention?.filter((reason) => !reason.endsWith(UNTIL_CONFIRMED))
  const booking = await saveBooking(req, unconfirmed, {
    attention,
    needsAttention: Boolean(attention?.length),
    status: 'confirmed',
    confirmedAt: at.toISOString(),
    holdUntil: null,
  })
  const trip = await tripOf(req, booking)
  const receipt = facts(await receiptRows(req, booking, trip))
  const email = booking.email ?? ''
  await mailBooker(req, booking, {
    kind: 'booking-confirmation',
    subject: 'Your booking is confirmed',
    attachments: [calendarFile(booking, trip)],
    body: [
      paragraph(
        `Thank you, ${booking.name}. This mail is your receipt, and the attached file puts the tour in your calendar.`,
      ),
      facts(bookingRows(booking, trip)),
      receipt,
      button('View your booking', privateLink(req, booking)),
      paragraph('Keep this link to yourself: it opens your booking without a password.'),
      (await findConsent(req, email))?.status === 'pending' &&
        advertisingRequest(req.payload, email),
    ],
  })
  await mailStaffAbout(req, booking, {
    kind: 'booking-notification',
    subject: `New booking: ${formatEuros(booking.paidCents ?? 0)} paid`,
    body: [receipt],
  })
  return booking
}

/** For money that reaches a booking which is already confirmed. */
export async function mailReceipt(req: PayloadRequest, booking: Booking, amountCents: number) {
  const trip = await tripOf(req, booking)
  const receipt = facts(await receiptRows(req, booking, trip))
  await mailBooker(req, booking, {
    kind: 'receipt',
    subject: `We have received ${formatEuros(amountCents)}`,
    body: [
      paragraph('Thank you. This mail is your receipt.'),
      facts(bookingRows(booking, trip)),
      receipt,
      button('View your booking', privateLink(req, booking)),
    ],
  })
  return receipt
}
