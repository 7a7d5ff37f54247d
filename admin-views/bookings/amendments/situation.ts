import type { Trip } from '@/features/catalog/departures/queries'
import { awaitsLink, isKnownToBooker } from '@/features/sales/bookings/rules'
import { namedTravellers } from '@/features/sales/bookings/travellers'
import type { Day } from '@/lib/base/day'
import type { Booking, Departure } from '@/payload-types'
import type { Input } from '../../panels/inputs'
import type { Offered } from '../amendment-menu'

/** What decides which amendments a booking's page offers. */
export type Situation = {
  booking: Booking
  departure: Departure
  trip: Trip
  today: Day
  isOwner: boolean
}

/** An amendment that does not apply is `false`. */
export type Offers = (Offered | false)[]

export const isAmendable = ({ booking, trip }: Situation) =>
  booking.status !== 'cancelled' && !booking.isErased && !trip.isCancelled

export const takesMail = (booking: Booking) => Boolean(booking.email) && !awaitsLink(booking)

export const action = ({ booking }: Situation, name: string) => ({
  path: `/api/bookings/${booking.id}/${name}`,
  canMail: takesMail(booking) && isKnownToBooker(booking),
})

export const travellerOptions = (booking: Booking) =>
  namedTravellers(booking).map(({ id, name }, _, all) => {
    const namesakes = all.filter((other) => other.name === name)
    const place = all.findIndex((other) => other.id === id) + 1
    return { value: id, label: namesakes.length > 1 ? `${name} (traveller ${place})` : name }
  })

export const amount = {
  name: 'amountCents',
  label: 'Amount in euros',
  type: 'euros',
  required: true,
} satisfies Input

export const otherRefund: Input[] = [
  {
    name: 'refundCents',
    label: 'Another refund, in euros',
    type: 'euros',
    hint: 'Leave it empty for the refund that the preview works out.',
  },
  {
    name: 'reason',
    label: 'Reason for another amount',
    type: 'text',
    onlyIf: { name: 'refundCents' },
  },
]

/** The owner's cancellation sends its refund, unless an earlier refund still waits for approval. */
export const approves = ({ isOwner, booking }: Situation) => isOwner && !booking.proposedRefundCents
