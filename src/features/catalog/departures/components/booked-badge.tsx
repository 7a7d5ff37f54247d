'use client'
import { leadingOffer, type Offer } from '../offer'
import { useLiveOffers } from './use-live-offers'

export function BookedBadge({ offers }: { offers: Offer[] }) {
  const status = leadingOffer(useLiveOffers(offers))?.status
  if (!status || status === 'open') return null
  return <span className="badge label">{status === 'full' ? 'Booked' : 'Booking closed'}</span>
}
