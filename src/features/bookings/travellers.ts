import { addMonths, type Day } from '@/lib/day'
import type { Booking } from '@/payload-types'

export type Traveller = NonNullable<Booking['travellers']>[number]

export const travellerLabels = {
  name: 'Name as in the passport',
  birthDate: 'Date of birth',
  nationality: 'Nationality',
  passportExpiry: 'Passport expiry',
  diet: 'Diet',
  emergencyContact: 'Emergency contact',
  insurance: 'Insurance',
  roomSharing: 'Room sharing',
}

/** Stored sealed, and erased after the tour. */
export const TRAVEL_DETAILS = [
  'birthDate',
  'nationality',
  'passportExpiry',
  'diet',
  'emergencyContact',
  'insurance',
]

const NEEDED = [
  'name',
  'birthDate',
  'nationality',
  'passportExpiry',
  'emergencyContact',
  'insurance',
] as const

/** One entry for each seat, whether or not anything has been filled in. */
export const travellersOf = ({
  groupSize,
  travellers,
}: Pick<Booking, 'groupSize' | 'travellers'>): Traveller[] =>
  Array.from({ length: groupSize }, (_, index) => travellers?.[index] ?? {})

export const missingFrom = (traveller: Traveller) =>
  NEEDED.filter((field) => !traveller[field]).map((field) => travellerLabels[field])

export const lacksDetails = (booking: Pick<Booking, 'groupSize' | 'travellers'>) =>
  travellersOf(booking).some((traveller) => missingFrom(traveller).length > 0)

/** Under six months after the tour's last day. */
export const passportRunsOut = ({ passportExpiry }: Traveller, endDate: Day) =>
  Boolean(passportExpiry && passportExpiry < addMonths(endDate, 6))
