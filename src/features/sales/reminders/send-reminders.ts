import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { richTextHtml } from '@/features/catalog/content/rich-text-html'
import { plainWords } from '@/features/catalog/content/text-blocks'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { localDay, localHour } from '@/features/catalog/departures/rules'
import { holdingItsMail, openRestore } from '@/features/platform/backup/restore-hold'
import { catalogue, reminderKinds } from '@/features/platform/mail/catalogue'
import type { SkipCheck } from '@/features/platform/mail/send-message'
import { missingRows } from '@/features/sales/bookings/answers'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { confirmedOn } from '@/features/sales/bookings/queries'
import { askedOn, askedOnEach, type Asked } from '@/features/sales/bookings/questions'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure } from '@/payload-types'
import { remindersAllowed } from './catching-up'
import type { ChasedInstalment } from './instalments'
import { isTimeToSend, remindersFor } from './schedule'

const situationOf = (booking: Booking, departure: Departure, asked: Asked) => ({
  booking,
  departure,
  asked,
  today: localDay(departure, now()),
  confirmedOn: localDay(departure, new Date(booking.confirmedAt ?? booking.createdAt)),
})

async function applicableReminders(req: PayloadRequest, booking: Booking) {
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const isPaying = (await attemptsOf(req, booking.id)).some(({ status }) => status === 'processing')
  const asked = await askedOn(req, departure)
  return {
    departure,
    asked,
    reminders: remindersFor(situationOf(booking, departure, asked)).filter(
      ({ instalment }) => !(isPaying && instalment),
    ),
  }
}

const unsentFor =
  (booking: Booking) =>
  ({ mark }: { mark: string }) =>
    !booking.remindersSent?.includes(mark)

function paymentValues(booking: Booking, instalment: ChasedInstalment | undefined) {
  const {
    dueDate = booking.balanceDueDate,
    amountCents = booking.dueCents ?? 0,
    earlierCents = 0,
  } = instalment ?? {}
  const amount = formatEuros(amountCents)
  return {
    amount,
    balance: instalment?.isLast ? amount : formatEuros(booking.dueCents ?? 0),
    dueDate: formatDay(dueDate),
    earlier: earlierCents
      ? { amount: formatEuros(earlierCents), total: formatEuros(earlierCents + amountCents) }
      : undefined,
  }
}

/** Queues the mail and marks it as sent in one transaction, so that it is sent only once. */
async function remind(req: PayloadRequest, booking: Booking) {
  const { departure, asked, reminders } = await applicableReminders(req, booking)
  const due = reminders.filter(unsentFor(booking)).slice(0, remindersAllowed(booking, departure))
  if (!due.length) return
  const values = {
    guide: plainWords(departure.guide),
    formatted: departure.guide ? { guide: richTextHtml(departure.guide) } : {},
    coordinator: departure.coordinator ?? '',
    meetingPoint: departure.meetingPoint ?? '',
  }
  // One mail about money is enough, because it also names what is unpaid from before.
  const latestPayment = due.findLast(({ instalment }) => instalment)
  for (const { kind, instalment } of due.filter(
    (each) => !each.instalment || each === latestPayment,
  ))
    await mailBooker(req, booking, kind, {
      ...values,
      ...paymentValues(booking, instalment),
      missing: kind === 'missingDetails' ? missingRows(booking, asked) : undefined,
    })
  await saveBooking(req, booking, {
    remindersSent: [...(booking.remindersSent ?? []), ...due.map(({ mark }) => mark)],
  })
}

export async function sendReminders(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const departures = await comingDepartures(req)
  // A reminder that may already have been sent before a restore is queued at once, so that the
  // owner sees it and can drop it.
  const restoredAt = (await openRestore(req))?.restoredAt
  const askedBy = await askedOnEach(req, departures)
  for (const booking of await confirmedOn(
    req,
    departures.map(({ id }) => id),
  )) {
    const departure = departures.find(({ id }) => id === booking.departure)
    if (!departure) continue
    const situation = situationOf(booking, departure, askedBy(booking))
    const isHeld = restoredAt && new Date(booking.createdAt) <= restoredAt
    if (!isHeld && !isTimeToSend(situation, localHour(departure, now()))) continue
    if (!remindersFor(situation).some(unsentFor(booking))) continue
    // An error on one booking must not block the reminders of the others.
    await withBooking(req, booking.id, (current) =>
      holdingItsMail(req, current, () => remind(req, current)),
    ).catch((err: unknown) =>
      payload.logger.error({ err, booking: booking.id }, 'A reminder could not be written'),
    )
  }
}

/** Skips a queued reminder that stopped applying while it waited for the mail server. */
export const noLongerApplies: SkipCheck = async (payload, { kind, cause, createdAt }) => {
  if (!reminderKinds.includes(kind)) return undefined
  const req = await createLocalReq({}, payload)
  const booking = await payload.findByID({
    collection: 'bookings',
    id: cause ?? '',
    depth: 0,
    disableErrors: true,
  })
  if (!booking) return 'The booking has been handed over or deleted.'
  if (kind === catalogue.stillOwed.kind)
    return new Date(booking.updatedAt) > new Date(createdAt)
      ? 'The booking has changed since, so its list may be wrong.'
      : undefined
  const { reminders } = await applicableReminders(req, booking)
  return reminders.some((reminder) => catalogue[reminder.kind].kind === kind)
    ? undefined
    : 'It no longer applies to the booking.'
}
