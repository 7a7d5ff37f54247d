'use client'
import type { ComponentProps, ReactNode } from 'react'
import { useBookableOffers } from '@/features/bookings/components/saved-checkout'
import type { Offer } from '@/features/departures/offer'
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
