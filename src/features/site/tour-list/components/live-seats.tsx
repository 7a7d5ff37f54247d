'use client'
import { useLiveOffers } from '@/features/catalog/departures/components/use-live-offers'
import {
  formatDates,
  priceLabel,
  seatsLabel,
  type Offer,
} from '@/features/catalog/departures/offer'

export function LiveSeats({ offer, canPayOnline }: { offer: Offer; canPayOnline: boolean }) {
  const [live] = useLiveOffers([offer])
  return (
    <p className="seats">
      <b>{live && priceLabel(live)}</b>{' '}
      <span className={live?.status}>{live ? seatsLabel(live) : 'No longer offered'}</span>
      {canPayOnline && live?.status === 'open' && (
        <a href={`/checkout?departure=${live.id}`} rel="nofollow" className="button">
          Book
          <span className="visually-hidden">
            {' '}
            {live.tourTitle}, {formatDates(live)}
          </span>
        </a>
      )}
    </p>
  )
}
