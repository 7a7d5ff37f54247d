import { useLive } from '@/ui/use-live'
import type { Availability, Offer } from '../offer'

/** Pages share one request, except that an unlisted tour has to be asked for by its slug. */
export const availabilityPath = ({ tour, isTourUnlisted }: Offer) =>
  `/api/availability${isTourUnlisted ? `?tour=${encodeURIComponent(tour)}` : ''}`

/** Updates the offers of a cached page with their current seats and prices. */
export function useLiveOffers<Shown extends Offer>(offers: Shown[]): Shown[] {
  const data = useLive<{ departures: Availability[] }>(offers[0] && availabilityPath(offers[0]))
  if (!data) return offers
  return offers.flatMap((offer) => {
    const live = data.departures.find(({ id }) => id === offer.id)
    return live ? [{ ...offer, early: undefined, ...live }] : []
  })
}
