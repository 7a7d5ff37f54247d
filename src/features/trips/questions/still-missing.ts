import type { PayloadRequest } from 'payload'
import { missingOn } from '@/features/sales/bookings/answers'
import { askedOf } from '@/features/sales/bookings/questions'
import { namedTravellers } from '@/features/sales/bookings/travellers'
import type { Booking } from '@/payload-types'

/** The labels of the required answers that a booking lacks. It lists every traveller, done or not. */
export async function stillMissing(req: PayloadRequest, booking: Booking) {
  const missing = missingOn(booking, await askedOf(req, booking))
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
