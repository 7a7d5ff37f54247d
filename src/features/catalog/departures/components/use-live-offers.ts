import useSWR from 'swr'
import { api } from '@/lib/base/api-client'
import type { Availability, Offer } from '../offer'

/** Pages share one request, except that an unlisted tour has to be asked for by its slug. */
export const availabilityPath = ({ tour, isTourUnlisted }: Offer) =>
  `/api/availability${isTourUnlisted ? `?tour=${encodeURIComponent(tour)}` : ''}`

/** Updates the offers of a cached page with their current seats and prices. */
export function useLiveOffers<Shown extends Offer>(offers: Shown[]): Shown[] {
  const { data } = useSWR(
    offers[0] ? availabilityPath(offers[0]) : null,
    (path) => api<{ departures: Availability[] }>(path),
    // SWR stops polling after an error, so its retries must stay on.
    { refreshInterval: 60_000 },
  )
  if (!data) return offers
  return offers.flatMap((offer) => {
    const live = data.departures.find(({ id }) => id === offer.id)
    return live ? [{ ...offer, early: undefined, ...live }] : []
  })
}
