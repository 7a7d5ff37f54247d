'use client'
import { useLiveOffers } from '@/features/departures/components/use-live-offers'
import { leadingOffer, seatsLabel } from '@/features/departures/offer'
import { formatDayRange } from '@/lib/day'
import { formatEuros } from '@/lib/money'
import { BookingAction, type BookableTour } from './booking-action'

const wording = {
  open: [
    'Secure your spot',
    'Choose your dates and send us a request. We write back to confirm it.',
  ],
  full: [
    'Tour Fully Booked',
    'This tour is currently fully booked. Please check our other tours or contact us to join the waiting list.',
  ],
  closed: [
    'Booking has closed',
    'It is too late to join this departure. Ask us about the next one.',
  ],
  none: [
    'Dates to be announced',
    'The next departure has no dates yet. Ask us, and you will hear first.',
  ],
}

/** Every coming departure of a tour, with what can be done about it. */
export function BookingPanel({ tour }: { tour: BookableTour }) {
  const offers = useLiveOffers(tour.offers)
  const [heading, text] = wording[leadingOffer(offers)?.status ?? 'none']
  return (
    <>
      <h2>{heading}</h2>
      <p>{text}</p>
      <ul>
        {(offers.length ? offers : [undefined]).map((offer) => (
          <li key={offer?.id ?? 'none'}>
            {offer && (
              <p>
                <b>{formatDayRange(offer.startDate, offer.endDate)}</b>
                <span className="small">
                  {formatEuros(offer.priceCents)} per person · {seatsLabel(offer)}
                </span>
              </p>
            )}
            <BookingAction tour={tour} offer={offer} />
          </li>
        ))}
      </ul>
    </>
  )
}
