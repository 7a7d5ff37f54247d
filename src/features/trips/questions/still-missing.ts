import { missingOn } from '@/features/sales/bookings/answers'
import type { Asked } from '@/features/sales/bookings/questions'
import { namedTravellers } from '@/features/sales/bookings/travellers'
import type { Booking } from '@/payload-types'

/** The labels of the required answers that a booking lacks. It lists every traveller, done or not. */
export function stillMissing(booking: Booking, asked: Asked) {
  const missing = missingOn(booking, asked)
  const detailsOf = (id?: string) =>
    missing.filter((each) => each.travellerId === id && !each.isWaiver).map(({ title }) => title)
  return {
    ofBooking: detailsOf(undefined),
    travellers: namedTravellers(booking).map(({ id, name }) => ({
      id,
      name,
      details: detailsOf(id),
      needsWaiver: missing.some((each) => each.travellerId === id && each.isWaiver),
    })),
  }
}
