'use client'
import dynamic from 'next/dynamic'
import { useRef, useState, type MouseEvent } from 'react'
import { flushSync } from 'react-dom'
import { useLiveOffers } from '@/features/catalog/departures/components/use-live-offers'
import {
  formatDates,
  FULLY_BOOKED,
  leadingOffer,
  pricePerPerson,
  seatsLabel,
  type Offer,
} from '@/features/catalog/departures/offer'
import {
  canBook,
  seatsHeld,
  useSavedCheckout,
} from '@/features/sales/bookings/components/saved-checkout'
import { largestParty } from '@/features/sales/bookings/quote'
import type { CheckoutOffer } from '@/features/sales/checkout/checkout-offers'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import { SampleTag } from '@/ui/sample-tag'
import {
  BookingAction,
  QuestionButton,
  WaitingListButton,
  type BookableTour,
} from './booking-action'
import { DatesTable } from './dates-table'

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
    <b>{formatDates(offer)}</b>
    <span className="small">
      {pricePerPerson(offer)} · {seatsLabel(offer)} <SampleTag when={offer.isSample} what="dates" />
    </span>
  </p>
)

const tooSmallForSome = (offer: Offer) =>
  offer.status === 'open' && offer.seatsLeft < Math.min(offer.capacity, largestParty(offer))

type OnlineProps = { tour: BookableTour; offers: CheckoutOffer[]; methods: PaymentMethods }

function OnlineBooking({ tour, offers, methods }: OnlineProps) {
  const saved = useSavedCheckout()
  const [picked, setPicked] = useState<{ id: string }>()
  const panel = useRef<HTMLElement>(null)

  function pick(event: MouseEvent, { id }: Offer) {
    if (event.metaKey || event.ctrlKey) return
    event.preventDefault()
    flushSync(() => setPicked({ id }))
    panel.current?.scrollIntoView()
    panel.current?.querySelector('select')?.focus({ preventScroll: true })
  }

  // The link's address serves a click that comes before the page's scripts.
  const action = (offer: Offer) =>
    canBook(saved, offer) ? (
      <a
        href={`/checkout?departure=${offer.id}`}
        rel="nofollow"
        className="button"
        onClick={(event) => pick(event, offer)}
      >
        Book
        <span className="visually-hidden"> {formatDates(offer)}</span>
      </a>
    ) : (
      <WaitingListButton tour={tour} offer={offer} className="text-button" />
    )

  return (
    <>
      <section id="dates">
        <h2>Dates and Prices</h2>
        <DatesTable offers={offers} action={action} />
      </section>
      <section className="panel" id="book" ref={panel}>
        <h2>Secure your spot</h2>
        <BookingFlow {...{ offers, methods, picked }} />
        <ul className="departures">
          {offers
            .filter((offer) => tooSmallForSome(offer) && !seatsHeld(saved, offer))
            .map((offer) => (
              <li key={offer.id}>
                <p className="small">
                  More than {offer.seatsLeft} of you on {formatDates(offer)}?
                </p>
                <WaitingListButton tour={tour} offer={offer} className="text-button" />
              </li>
            ))}
          <li>
            <p className="small">A question before you book?</p>
            <QuestionButton tour={tour} label="Contact us" className="text-button" />
          </li>
        </ul>
      </section>
    </>
  )
}

/** The dates and the booking form, or else every coming departure with what can be done about it. */
export function BookingPanel({ tour }: { tour: BookableTour }) {
  const offers = useLiveOffers(tour.offers)
  const saved = useSavedCheckout()
  const isBookable = offers.some((offer) => canBook(saved, offer))
  if (isBookable && tour.methods)
    return <OnlineBooking tour={tour} offers={offers} methods={tour.methods} />

  const [heading, text] = wording[leadingOffer(offers)?.status ?? 'none']
  return (
    <section className="panel dark" id="book">
      <h2>{heading}</h2>
      <p>{text}</p>
      {isBookable ? (
        <DatesTable
          offers={offers}
          action={(offer) => <BookingAction tour={tour} offer={offer} />}
        />
      ) : (
        <ul className="departures">
          {(offers.length ? offers : [undefined]).map((offer) => (
            <li key={offer?.id ?? 'none'}>
              {offer && <Dates offer={offer} />}
              <BookingAction tour={tour} offer={offer} />
            </li>
          ))}
        </ul>
      )}
    </section>
  )
}
