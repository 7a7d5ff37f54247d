import { addMonths, type Day } from '@/lib/base/day'
import type { Booking } from '@/payload-types'
import { neededDetails, travellerDetails } from './traveller-details'

export type Traveller = NonNullable<Booking['travellers']>[number]

type Party = Pick<Booking, 'groupSize' | 'travellers'>

/** A placeholder id for a traveller who has no row yet. The row gets this id when it is created. */
const seatId = ({ groupSize }: Party, index: number) => `seat-${index + 1}-of-${groupSize}`

/** One entry for each seat, whether or not anything has been filled in. */
export const travellersOf = (party: Party): Traveller[] =>
  Array.from({ length: party.groupSize }, (_, index) => {
    const id = seatId(party, index)
    const rows = party.travellers ?? []
    return rows[index] ?? (rows.some((row) => row.id === id) ? {} : { id })
  })

/**
 * The current index of the traveller whom a screen showed at `index`. Undefined if they may have
 * left the party.
 */
export function currentIndexOf(party: Party, index: number, id?: string) {
  if (!id) return index
  const place = travellersOf(party).findIndex((traveller) => traveller.id === id)
  if (place >= 0) return place
  // A row that staff add in the admin has an id of its own.
  const filledByStaff = !party.travellers?.[index]?.id?.startsWith('seat-')
  return filledByStaff && id === seatId(party, index) ? index : undefined
}

export const missingFrom = (traveller: Traveller) =>
  neededDetails.filter((name) => !traveller[name]).map((name) => travellerDetails[name].label)

export const lacksDetails = (booking: Party) =>
  travellersOf(booking).some((traveller) => missingFrom(traveller).length > 0)

/** Whether the passport expires less than six months after the tour's last day. */
export const passportExpiresTooSoon = ({ passportExpiry }: Traveller, endDate: Day) =>
  Boolean(passportExpiry && passportExpiry < addMonths(endDate, 6))
