import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import type { PayloadRequest } from 'payload'
import { richTextHtml } from '@/features/catalog/content/rich-text-html'
import { withDraftContent } from '@/features/catalog/departures/booked-tour'
import { tripOf } from '@/features/sales/bookings/describe'
import { addDays, formatDay } from '@/lib/base/day'
import { markup } from '@/lib/base/html'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { sunTimes } from './sun-times'

/**
 * The booked tour day by day, with dates and sun times. A private trip's tour need not be
 * published.
 */
export async function itineraryOf(req: PayloadRequest, booking: Booking) {
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const stored = await findOrRefuse(req, 'tours', idOf(departure.tour))
  const tour = await withDraftContent(req.payload, stored)
  const trip = await tripOf(req, booking)
  const days = (tour.itinerary ?? []).map((day, index) => {
    const date = addDays(trip.startDate, index)
    return {
      label: `Day ${index + 1}`,
      date: formatDay(date),
      title: day.title || `Day ${index + 1}`,
      description: day.description,
      sun: sunTimes(date, day, trip.timeZone),
    }
  })
  const notes = [
    ['Where we meet', departure.meetingPoint],
    ['Your coordinator', departure.coordinator],
  ].filter((note): note is [string, string] => Boolean(note[1]))
  return { trip, days, notes, guide: departure.guide }
}

/** A self-contained HTML page for offline use. It does not contain the booking's private link. */
export async function itineraryFile(req: PayloadRequest, booking: Booking) {
  const { trip, days, notes, guide } = await itineraryOf(req, booking)
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${trip.title}</title>
<style>
body{max-width:38em;margin:0 auto;padding:32px 20px;color:#1a1917;font:17px/1.55 Georgia,serif}
h1,h2,small{font-family:Helvetica,Arial,sans-serif}h1{margin:0;line-height:1.05;letter-spacing:-.03em}h2{margin:2px 0;font-size:21px;line-height:1.2}
section{margin-top:24px;padding-top:12px;border-top:1px solid #d3cdc1;break-inside:avoid}p{margin:8px 0;white-space:pre-line}small{color:#5a554d}
</style></head><body><main><h1>${trip.title}</h1><p>${trip.dates} · Booking ${booking.reference}</p>
${notes.map(([heading, text]) => markup`<section><h2>${heading}</h2><p>${text}</p></section>`)}
${guide && markup`<section><h2>How to prepare</h2>${richTextHtml(guide)}</section>`}
${days.map(
  ({ label, date, title, description, sun }) =>
    markup`<section><small>${label} · ${date}</small><h2>${title}</h2><p>${description && convertLexicalToPlaintext({ data: description })}</p><small>${sun.map((row) => row.join(' ')).join(' · ')}</small></section>`,
)}
</main></body></html>`.markup
}
