'use client'
import { Countdown } from '@/features/catalog/departures/components/countdown'
import { useLiveOffers } from '@/features/catalog/departures/components/use-live-offers'
import {
  earlyNote,
  formatDates,
  guaranteeLabel,
  leadingOffer,
  seatsLabel,
} from '@/features/catalog/departures/offer'
import { seatsHeld, useSavedCheckout } from '@/features/sales/bookings/components/saved-checkout'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { SampleTag } from '@/ui/sample-tag'
import { BookingAction, ReserveButton, type BookableTour } from './booking-action'

/** Dates, price, seats and one button: the side card on a desktop, the bottom bar on a phone. */
export function BookingSummary({ tour }: { tour: BookableTour }) {
  const offers = useLiveOffers(tour.offers)
  const saved = useSavedCheckout()
  const held = offers.find((offer) => seatsHeld(saved, offer))
  // A full departure is shown as open to a visitor who holds seats on it.
  const offer = held ? { ...held, status: 'open' as const } : leadingOffer(offers)
  return (
    <>
      <div className="summary">
        <p className="dates">{offer ? formatDates(offer) : 'Dates to be announced'}</p>
        {offer && (
          <>
            <p className="price">
              <b>{formatEuros(offer.priceCents)}</b> <span className="small">per person</span>
            </p>
            {offer.early && <p className="early">Early price {earlyNote(offer)}</p>}
            <p className={`seats ${offer.status}`}>
              {held ? `${count(seatsHeld(saved, held), 'seat')} held for you` : seatsLabel(offer)}{' '}
              <SampleTag when={offer.isSample} what="dates" />
            </p>
          </>
        )}
      </div>
      <BookingAction tour={tour} offer={offer} />
      {offer && offer.status !== 'closed' && (
        <p className="small terms">
          {offer.dueNowCents < offer.priceCents
            ? `A booking fee of ${formatEuros(offer.dueNowCents)} secures a seat. The balance is due on ${formatDay(offer.balanceDueDate)}.`
            : 'This close to the tour, the full price is due when you book.'}{' '}
          <a href="#terms">Cancellation terms</a>
        </p>
      )}
    </>
  )
}

export function Guarantee({ tour }: { tour: BookableTour }) {
  const offer = leadingOffer(useLiveOffers(tour.offers))
  const label = offer && guaranteeLabel(offer)
  return label && <p className="guarantee">{label}</p>
}

export function DeadlineCountdown({ tour }: { tour: BookableTour }) {
  const offer = leadingOffer(useLiveOffers(tour.offers))
  if (!offer?.deadline || offer.status === 'full') return null
  return (
    <div className="deadline">
      <p className="label">
        Booking {offer.status === 'open' ? 'closes' : 'closed'} on {formatDay(offer.deadline.day)}
      </p>
      <Countdown until={offer.deadline.at} />
      {tour.methods && offer.status === 'open' && (
        <ReserveButton tour={tour} offer={offer} className="button" />
      )}
    </div>
  )
}
