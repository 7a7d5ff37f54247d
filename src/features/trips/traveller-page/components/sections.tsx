import type { PayloadRequest } from 'payload'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { Trip } from '@/features/catalog/departures/queries'
import { sellerLines } from '@/features/platform/company/company'
import { Blocks } from '@/features/platform/papers/components/blocks'
import { cancellationQuote } from '@/features/sales/amendments/cancellation-rules'
import { cancellationScale } from '@/features/sales/bookings/cancellation-scale'
import { bookingRows, receiptParts } from '@/features/sales/bookings/describe'
import { awaitsAnswer } from '@/features/sales/bookings/new-dates'
import { noticeEnd } from '@/features/sales/bookings/refund-rules'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn } from '@/lib/base/time-zone'
import { trialNotice } from '@/lib/base/trial-notice'
import type { Booking } from '@/payload-types'
import { Rows, verbatimRow } from '@/ui/rows'
import { Verbatim } from '@/ui/verbatim'
import type { itineraryOf } from '../itinerary'
import { apiPath, type Door } from './door'
import { CancelRequest, PrintButton } from './forms'

export type SectionProps = { req: PayloadRequest; booking: Booking; trip: Trip; token: string }

export async function Receipt({ req, booking, trip }: SectionProps) {
  const site = await req.payload.findGlobal({ slug: 'site', depth: 0 })
  const hasPaid = Boolean(booking.confirmedAt || booking.paidCents)
  const { price, paid, due } = await receiptParts(req, booking)
  return (
    <section id="receipt" className="stack">
      <h2>{hasPaid ? 'Receipt' : 'Summary'}</h2>
      {trialNotice(booking.mode) && <p className="print-only">{trialNotice(booking.mode)}</p>}
      <Rows rows={[...bookingRows(booking, trip), verbatimRow(['Booked by', booking.name])]} />
      <Rows rows={[...price, ...paid]} strong={price.length - 1} />
      {due.length > 0 && (
        <div className="refunds">
          <h3 className="label">Still to pay</h3>
          <Rows rows={due} />
        </div>
      )}
      {hasPaid && (
        <p className="small">
          Sold by <Verbatim>{sellerLines(site).join(' · ')}</Verbatim>
        </p>
      )}
      {hasPaid && <PrintButton section="receipt" label="Print the receipt" />}
    </section>
  )
}

export function Itinerary({
  trip,
  days,
  notes,
  guide,
  door,
}: Awaited<ReturnType<typeof itineraryOf>> & { door: Door }) {
  return (
    <>
      <p className="print-only">
        {trip.title}, {trip.dates}
      </p>
      <div className="actions">
        <PrintButton section="itinerary" label="Print the itinerary" />
        <a className="text-button" href={apiPath(door, 'itinerary')} download>
          Save it as a file
        </a>
      </div>
      {notes.map(([heading, text]) => (
        <div key={heading} className="day keep-together">
          <h3>{heading}</h3>
          <p>{text}</p>
        </div>
      ))}
      {guide && (
        <div className="day">
          <h3>How to prepare</h3>
          <RichText text={guide} />
        </div>
      )}
      {days.map(({ label, date, title, description, places, lodging, sun }) => (
        <div key={label} className="day keep-together">
          <p className="label">
            {label} · {date}
          </p>
          <h3>{title}</h3>
          {places && (
            <p className="small" translate="no">
              {places}
            </p>
          )}
          <RichText text={description} />
          {lodging && (
            <p>
              <b>Overnight:</b> {lodging}
            </p>
          )}
          {sun.length > 0 && (
            <dl className="light small">
              {sun.map(([moment, time]) => (
                <div key={moment}>
                  <dt>{moment}</dt>
                  <dd>{time}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      ))}
      {days.some(({ sun }) => sun.length) && <p className="small">All times are local.</p>}
    </>
  )
}

export function Cancelling({ booking, trip, token, canAsk }: SectionProps & { canAsk: boolean }) {
  const asked = booking.cancellationRequest?.at
  const { refundCents } = cancellationQuote(booking, trip)
  const countsTo = noticeEnd(booking, trip)
  const isAsked = awaitsAnswer(booking, trip)
  return (
    <>
      {(asked || canAsk) && (
        <p className="lead">
          {asked
            ? `You asked to cancel on ${formatDay(dayIn(trip.timeZone, new Date(asked)))}. Your refund is fixed at ${formatEuros(refundCents)}.`
            : `Cancel today and get ${formatEuros(refundCents)} back`}
        </p>
      )}
      {isAsked && <p>This scale applies once you have accepted the new dates.</p>}
      <Blocks blocks={cancellationScale(booking, trip)} />
      {countsTo > trip.startDate && (
        <p>
          We have brought your tour forward, and that costs you nothing: the days still count to{' '}
          {formatDay(countsTo)}, the first day that you booked.
        </p>
      )}
      {countsTo === trip.startDate && (
        <p className="small">The days count to {formatDay(countsTo)}, the tour’s first day.</p>
      )}
      {canAsk && !asked && !isAsked && <CancelRequest token={token} refundCents={refundCents} />}
    </>
  )
}
