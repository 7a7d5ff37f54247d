import useSWR from 'swr'
import { api } from '@/lib/base/api-client'
import type { Availability, Offer } from '../offer'

/** Updates the offers of a cached page with their current seats and prices. */
export function useLiveOffers<Shown extends Offer>(offers: Shown[]): Shown[] {
  const { data } = useSWR(
    offers.length ? '/api/availability' : null,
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
