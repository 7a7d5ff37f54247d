import ical from 'ical-generator'
import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import type { MailName, MailValues } from '@/features/platform/mail/catalogue'
import { siteLink } from '@/features/platform/mail/letter'
import { notifyStaff, queueMail, type Addressing } from '@/features/platform/mail/queue-mail'
import type {
  BookingValues,
  StaffBookingValues,
} from '@/features/platform/mail/templates/about-booking'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { instantAt } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { bookingRows, receiptRows, tripOf } from './describe'
import { privateLink } from './links'
import { awaitsLink } from './rules'

/** The mails whose values include `Given`. */
type MailWith<Given> = {
  [Name in MailName]: MailValues[Name] extends Given ? Name : never
}[MailName]

/** Runs an action for which staff have chosen to mail nobody. Alerts still reach them. */
export async function withoutMail<T>(req: PayloadRequest, work: () => Promise<T>) {
  req.context.withoutMail = true
  try {
    return await work()
  } finally {
    delete req.context.withoutMail
  }
}

const mayMail = (req: PayloadRequest, booking: Booking) =>
  booking.mode !== 'demo' &&
  countsHere(booking.mode) &&
  !awaitsLink(booking) &&
  !req.context.withoutMail

/** Mails whoever made the booking. `values` are those that the mail needs besides the booking's own. */
export async function mailBooker<Name extends MailWith<BookingValues>>(
  req: PayloadRequest,
  booking: Booking,
  mail: Name,
  values: Omit<MailValues[Name], keyof BookingValues>,
  attachments?: Addressing['attachments'],
) {
  const { id, email, name, reference, mode } = booking
  if (!email || !mayMail(req, booking)) return
  const trip = await tripOf(req, booking)
  const given: BookingValues = {
    name,
    reference,
    mode,
    tour: trip.title,
    dates: trip.dates,
    summary: bookingRows(booking, trip),
    link: privateLink(req, booking),
  }
  const all = { ...given, ...values } as MailValues[Name]
  return queueMail(req, { to: email, cause: id, attachments }, mail, all)
}

/**
 * Mails someone who is not the booking's holder, so it has no private link. It is filed under their
 * own id, and not the booking's.
 */
export async function mailWithoutLink(
  req: PayloadRequest,
  booking: Booking,
  { id, name, email }: { id: string; name?: string | null; email?: string | null },
  mail: 'bookingPassedOn' | 'seatPassedOn' | 'seatReceived' | 'refundAfterHandOver',
  amount = '',
) {
  const { reference } = booking
  if (!email || !mayMail(req, booking)) return
  const { title: tour, dates } = await tripOf(req, booking)
  await queueMail(req, { to: email, cause: id }, mail, {
    name: name ?? '',
    reference,
    tour,
    dates,
    amount,
  })
}

export async function mailStaffAbout<Name extends MailWith<StaffBookingValues>>(
  req: PayloadRequest,
  booking: Booking,
  mail: Name,
  values: Omit<MailValues[Name], keyof StaffBookingValues>,
) {
  const { id, name, reference, mode, email, phone, specialRequests } = booking
  if (!countsHere(mode) || (req.context.withoutMail && mail !== 'bookingAlert')) return
  if (
    awaitsLink(booking) &&
    !['bookingAlert', 'travellerAsksToCancel', 'travellerLeaves'].includes(mail)
  )
    return
  const summary = bookingRows(booking, await tripOf(req, booking))
  const given: StaffBookingValues = {
    id,
    name,
    reference,
    mode,
    email,
    phone,
    specialRequests,
    summary,
  }
  const all = { ...given, ...values } as MailValues[Name]
  await notifyStaff(req, { replyTo: email, about: email, cause: id }, mail, all)
}

type Timing = Pick<Trip, 'startDate' | 'endDate'> & Partial<Pick<Trip, 'startTime' | 'timeZone'>>

/** An all-day event ends on the day after its last. */
export const eventTime = ({ startDate, endDate, startTime, timeZone }: Timing) =>
  startTime && timeZone
    ? { start: instantAt(timeZone, `${startDate}T${startTime}`) }
    : { start: new Date(startDate), end: new Date(addDays(endDate, 1)), allDay: true }

/** A calendar file must say what made it. */
export const calendarMaker = (product: string) => ({
  company: new URL(siteLink('/')).hostname,
  product,
})

export function calendarFile({ id, reference }: Booking, trip: Trip) {
  const calendar = ical({ prodId: calendarMaker('Bookings') })
  calendar.createEvent({
    id,
    ...eventTime(trip),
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

/** For money that reaches a booking which is already confirmed. Staff get their own mail about it. */
export async function mailReceipts(
  req: PayloadRequest,
  booking: Booking,
  amountCents: number,
  staffMail: 'paymentRecorded' | 'balancePaid',
) {
  const receipt = await receiptRows(req, booking)
  const values = { amount: formatEuros(amountCents), receipt }
  await mailBooker(req, booking, 'paymentReceived', values)
  await mailStaffAbout(req, booking, staffMail, values)
}
