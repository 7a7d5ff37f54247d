'use client'
import type { ComponentProps, ReactNode } from 'react'
import type { Offer } from '@/features/catalog/departures/offer'
import { useBookableOffers } from '@/features/sales/bookings/components/saved-checkout'
import { BookingFlow } from './booking-flow'

type Props = Omit<ComponentProps<typeof BookingFlow>, 'offers'> & {
  offers: Offer[]
  otherwise: ReactNode
}

/** The flow for whichever of these departures this visitor can book. */
export function OpenCheckout({ offers, otherwise, ...flow }: Props) {
  const bookable = useBookableOffers(offers)
  return bookable ? <BookingFlow offers={bookable} {...flow} /> : otherwise
}
