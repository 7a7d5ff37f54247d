'use client'
import { useLiveOffers } from '@/features/catalog/departures/components/use-live-offers'
import { priceLabel, seatsLabel, type Offer } from '@/features/catalog/departures/offer'

export function LiveSeats({ offer }: { offer: Offer }) {
  const [live] = useLiveOffers([offer])
  return (
    <p className="seats">
      <b>{live && priceLabel(live)}</b>{' '}
      <span className={live?.status}>{live ? seatsLabel(live) : 'No longer offered'}</span>
    </p>
  )
}
