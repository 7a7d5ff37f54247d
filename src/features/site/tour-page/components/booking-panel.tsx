'use client'
import dynamic from 'next/dynamic'
import { useLiveOffers } from '@/features/catalog/departures/components/use-live-offers'
import {
  FULLY_BOOKED,
  leadingOffer,
  seatsLabel,
  type Offer,
} from '@/features/catalog/departures/offer'
import {
  seatsHeld,
  useBookableOffers,
  useSavedCheckout,
} from '@/features/sales/bookings/components/saved-checkout'
import { largestParty } from '@/features/sales/bookings/quote'
import { formatDayRange } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { SampleTag } from '@/ui/sample-tag'
import {
  BookingAction,
  QuestionButton,
  WaitingListButton,
  type BookableTour,
} from './booking-action'

// Loaded on demand, so that pages without a booking form do not download it.
const BookingFlow = dynamic(() =>
  import('@/features/sales/checkout/components/booking-flow').then(
    ({ BookingFlow }) => BookingFlow,
  ),
)

const wording = {
  open: [
    'Secure your spot',
    'Choose your dates and send us a request. We write back to confirm it.',
  ],
  full: ['Tour Fully Booked', FULLY_BOOKED],
  closed: [
    'Booking has closed',
    'It is too late to join this departure. Ask us about the next one.',
  ],
  none: [
    'Dates to be announced',
    'The next departure has no dates yet. Ask us, and you will hear first.',
  ],
}

const Dates = ({ offer }: { offer: Offer }) => (
  <p>
    <b>{formatDayRange(offer.startDate, offer.endDate)}</b>
    <span className="small">
      {formatEuros(offer.priceCents)} per person · {seatsLabel(offer)}{' '}
      <SampleTag when={offer.isSample} what="dates" />
    </span>
  </p>
)

const tooSmallForSome = (offer: Offer) =>
  offer.status !== 'closed' && offer.seatsLeft < Math.min(offer.capacity, largestParty(offer))

/** The booking form, or else every coming departure with what can be done about it. */
export function BookingPanel({ tour }: { tour: BookableTour }) {
  const offers = useLiveOffers(tour.offers)
  const bookable = useBookableOffers(offers)
  const saved = useSavedCheckout()

  if (bookable && tour.methods) {
    return (
      <section className="panel" id="book">
        <h2>Secure your spot</h2>
        <BookingFlow offers={bookable} methods={tour.methods} />
        <ul className="departures">
          {offers
            .filter((offer) => tooSmallForSome(offer) && !seatsHeld(saved, offer))
            .map((offer) => (
              <li key={offer.id}>
                {offer.status === 'open' ? (
                  <p className="small">
                    More than {offer.seatsLeft} of you on{' '}
                    {formatDayRange(offer.startDate, offer.endDate)}?
                  </p>
                ) : (
                  <Dates offer={offer} />
                )}
                <WaitingListButton tour={tour} offer={offer} className="text-button" />
              </li>
            ))}
          <li>
            <p className="small">A question before you book?</p>
            <QuestionButton tour={tour} label="Contact us" className="text-button" />
          </li>
        </ul>
      </section>
    )
  }

  const [heading, text] = wording[leadingOffer(offers)?.status ?? 'none']
  return (
    <section className="panel dark" id="book">
      <h2>{heading}</h2>
      <p>{text}</p>
      <ul className="departures">
        {(offers.length ? offers : [undefined]).map((offer) => (
          <li key={offer?.id ?? 'none'}>
            {offer && <Dates offer={offer} />}
            <BookingAction tour={tour} offer={offer} />
          </li>
        ))}
      </ul>
    </section>
  )
}
