import type { ChosenExtra } from '@/features/sales/bookings/components/saved-checkout'
import { useLive } from '@/ui/use-live'
import type { CheckoutOffer, ExtraOnSale } from '../checkout-offers'

export const extrasPath = (departureId: string) => `/api/checkout/extras?departureId=${departureId}`

export const countOf = (chosen: ChosenExtra[], extraId: string) =>
  chosen.find(({ id }) => id === extraId)?.count ?? 0

/**
 * The extras of a cached page with their current prices and stock, which includes what this visitor
 * holds. One that has been taken off sale stays as sold out, because it may be ticked.
 */
export function useLiveExtras(offer: CheckoutOffer | undefined, own: ChosenExtra[]): ExtraOnSale[] {
  const data = useLive<{ extras: ExtraOnSale[] }>(
    offer?.extras.length ? extrasPath(offer.id) : undefined,
  )
  return (offer?.extras ?? []).map((cached) => {
    const live = data ? data.extras.find(({ id }) => id === cached.id) : cached
    const extra = live ?? { ...cached, left: 0 }
    return extra.left === null ? extra : { ...extra, left: extra.left + countOf(own, extra.id) }
  })
}
