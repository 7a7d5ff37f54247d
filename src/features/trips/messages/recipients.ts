import type { PayloadRequest } from 'payload'
import { isDemoAddress } from '@/features/platform/trade-mode/demo-address'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { bookingsWhere, confirmedOn } from '@/features/sales/bookings/queries'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure, StaffMessage } from '@/payload-types'
import { recipientKey } from './rules'

/** A person who is written to without a booking. `record` is the record that gave the address. */
export type Address = { email: string; name?: string | null; record: string }

export type Recipients = {
  audience: StaffMessage['audience']
  departure?: Departure
  bookings: Booking[]
  address?: Address
}

export type Target = {
  /** The id that the request named. A request's key counts within it. */
  scope: string
  /** The departure to lock while `find` runs and the message is stored. */
  departureId?: string
  find: () => Promise<Recipients>
}

const isErased = ({ isErased, email }: Booking) => Boolean(isErased && !email)

export const canBeWrittenTo = (booking: Booking) =>
  !awaitsLink(booking) && !isErased(booking) && countsHere(booking.mode)

function requireReachable(booking: Booking) {
  if (canBeWrittenTo(booking)) return booking
  const reason = awaitsLink(booking)
    ? 'is imported and has not had its private link. Send that first'
    : isErased(booking)
      ? 'has been erased'
      : 'is a trial, and this site is live'
  throw fieldRefusal('bookings', `Booking ${booking.reference} ${reason}.`, 409)
}

export const wholeDeparture = async (req: PayloadRequest, departure: Departure) => ({
  audience: 'departure' as const,
  departure,
  bookings: (await confirmedOn(req, [departure.id])).filter((booking) => !isErased(booking)),
})

async function chosenOn(req: PayloadRequest, departure: Departure, ids: string[]) {
  const bookings = await bookingsWhere(req, {
    id: { in: ids },
    departure: { equals: departure.id },
  })
  if (bookings.length < new Set(ids).size)
    throw fieldRefusal('bookings', 'A chosen booking is not on this departure. Choose again.', 409)
  return { audience: 'chosen' as const, departure, bookings: bookings.map(requireReachable) }
}

export async function toDeparture(
  req: PayloadRequest,
  id: unknown,
  chosen?: string[] | null,
): Promise<Target> {
  const { id: departureId } = await findOrRefuse(req, 'departures', id)
  async function find() {
    const departure = await findOrRefuse(req, 'departures', departureId)
    return chosen ? chosenOn(req, departure, chosen) : wholeDeparture(req, departure)
  }
  return { scope: departureId, departureId, find }
}

/** `isExpected` says whether its holder is still the person whom the screen showed. */
export async function toBooking(
  req: PayloadRequest,
  id: unknown,
  isExpected: (booking: Booking) => boolean = () => true,
): Promise<Target> {
  const stored = await findOrRefuse(req, 'bookings', id)
  async function find(): Promise<Recipients> {
    const booking = requireReachable(await findOrRefuse(req, 'bookings', id))
    if (!isExpected(booking))
      throw new Refusal(409, `Booking ${booking.reference} is now someone else’s. Reload the page.`)
    const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
    return { audience: 'person', departure, bookings: [booking] }
  }
  return { scope: stored.id, departureId: idOf(stored.departure), find }
}

export const toAddress = (address: Address): Target => ({
  scope: address.record,
  find: async () => ({ audience: 'person', bookings: [], address }),
})

const NO_DEMO_MAIL = 'Demo data gets no mail.'

function caveatFor(booking: Booking) {
  if (awaitsLink(booking)) return 'Left out until they have had their private link.'
  if (booking.mode === 'demo') return `${NO_DEMO_MAIL} It shows on their private page.`
  if (!booking.email) return 'No email address. It shows on their private page only.'
  if (booking.status === 'cancelled') return 'This booking is cancelled.'
}

export type Named = { key: string; name: string; email: string; caveat?: string }

/** As the preview lists them. */
export const named = ({ bookings, address }: Pick<Recipients, 'bookings' | 'address'>): Named[] =>
  address
    ? [
        {
          key: address.record,
          name: address.name ?? '',
          email: address.email,
          caveat: isDemoAddress(address.email) ? NO_DEMO_MAIL : undefined,
        },
      ]
    : bookings.map((booking) => ({
        key: recipientKey(booking),
        name: `${booking.name} (${booking.reference})`,
        email: booking.email ?? '',
        caveat: caveatFor(booking),
      }))
