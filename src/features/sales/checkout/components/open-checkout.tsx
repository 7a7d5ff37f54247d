'use client'
import type { ComponentProps, ReactNode } from 'react'
import { canBook, useSavedCheckout } from '@/features/sales/bookings/components/saved-checkout'
import { BookingFlow } from './booking-flow'

type Props = ComponentProps<typeof BookingFlow> & { otherwise: ReactNode }

/** The flow, if this visitor can book any of these departures. */
export function OpenCheckout({ otherwise, ...flow }: Props) {
  const saved = useSavedCheckout()
  return flow.offers.some((offer) => canBook(saved, offer)) ? <BookingFlow {...flow} /> : otherwise
}
