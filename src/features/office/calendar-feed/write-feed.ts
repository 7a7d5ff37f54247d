import ical, { ICalEventStatus, ICalEventTransparency } from 'ical-generator'
import type { PayloadRequest } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { calendarMaker, eventTime } from '@/features/sales/bookings/booking-mail'
import { now } from '@/lib/base/clock'
import { operatorDay } from '@/lib/env/operator-day'
import { departureEntries } from './departure-entries'
import { onDay, type Entry } from './entry'
import { quoteEntries } from './quote-entries'
import { refundEntries } from './refund-entries'

const REFRESH_SECONDS = 3600

/** iCalendar demands at least one event, and some services refuse a feed without any. */
const nothingPlanned = (): Entry => ({
  id: 'nothing-planned',
  title: 'No departures yet',
  detail: 'Departures and their deadlines appear here once you add them.',
  path: '/admin/collections/departures',
  ...onDay(operatorDay()),
})

export async function writeFeed(req: PayloadRequest) {
  const site = await req.payload.findGlobal({ slug: 'site', depth: 0, req })
  const entries = [
    ...(await departureEntries(req)),
    ...(await refundEntries(req)),
    ...(await quoteEntries(req)),
  ]
  const calendar = ical({
    prodId: calendarMaker('Departures'),
    name: site.name.replace(/\p{Cc}+/gu, ' '),
    ttl: REFRESH_SECONDS,
  })
  for (const entry of entries.length ? entries : [nothingPlanned()]) {
    const url = siteLink(entry.path)
    calendar.createEvent({
      id: `${entry.id}@${new URL(url).hostname}`,
      ...eventTime(entry),
      stamp: now(),
      summary: entry.title,
      // Google Calendar shows no URL property.
      description: `${entry.detail}\n${url}`,
      url,
      status: entry.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      transparency: ICalEventTransparency.TRANSPARENT,
    })
  }
  return `${calendar.toString()}\r\n`
}
