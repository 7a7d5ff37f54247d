import ical from 'ical-generator'
import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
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
