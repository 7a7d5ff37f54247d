import { Types } from 'mongoose'
import { standingOfKind, type HasLines } from '@/features/sales/statement/lines'
import { addMonths, type Day } from '@/lib/base/day'
import { Refusal } from '@/lib/base/errors'
import type { Booking } from '@/payload-types'

export type Traveller = NonNullable<Booking['travellers']>[number] & { id: string }

type Party = HasLines & Pick<Booking, 'travellers'>

export const newTraveller = (details: Partial<Traveller> = {}): Traveller => ({
  id: String(new Types.ObjectId()),
  ...details,
})

/** The first is whoever books. Rows of an earlier party keep their ids and details. */
export const newParty = (size: number, earlier: Traveller[] = []) =>
  Array.from(
    { length: size },
    (_, index) => earlier[index] ?? newTraveller(index ? {} : { isBooker: true }),
  )

/** One traveller for each seat. After an erasure, only their ids are left. */
export function travellersOf(party: Party): Traveller[] {
  const seated = new Set(standingOfKind(party, 'seat').flatMap(({ traveller }) => traveller ?? []))
  const rows = (party.travellers ?? []).filter(({ id }) => seated.delete(id ?? '')) as Traveller[]
  return [...rows, ...[...seated].map((id) => ({ id }))]
}

export function requireTraveller(party: Party, id: string | undefined): Traveller {
  const traveller = travellersOf(party).find((each) => each.id === id)
  if (traveller) return traveller
  throw new Refusal(
    409,
    'This traveller is not on the booking, so nothing was changed. Reload the page to see who is.',
  )
}

/** The booker goes by the booking's name until they give the one in their passport. */
export const knownName = (booking: Pick<Booking, 'name'>, { name, isBooker }: Traveller) =>
  name || (isBooker ? booking.name : undefined)

/** For a list to choose from. */
export const namedTravellers = (booking: Party & Pick<Booking, 'name'>) =>
  travellersOf(booking).map((traveller, index) => ({
    id: traveller.id,
    name: knownName(booking, traveller) ?? `Traveller ${index + 1}`,
  }))

export const travellerName = (booking: Party & Pick<Booking, 'name'>, id: string | undefined) =>
  namedTravellers(booking).find((each) => each.id === id)?.name

export const roomOf = (booking: HasLines, travellerId: string) =>
  standingOfKind(booking, 'room').find(({ traveller }) => traveller === travellerId)

/** The names of a traveller's extras or, without a traveller, of those for the whole booking. */
export const extrasBookedFor = (booking: HasLines, travellerId: string | undefined) =>
  standingOfKind(booking, 'extra')
    .filter(({ traveller }) => traveller === travellerId)
    .map(({ label }) => label)

/** Whether the passport expires less than six months after the tour's last day. */
export const passportExpiresTooSoon = ({ passportExpiry }: Traveller, endDate: Day) =>
  Boolean(passportExpiry && passportExpiry < addMonths(endDate, 6))
