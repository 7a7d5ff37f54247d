import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { questionsFor, type Answer, type Answerer } from '@/features/sales/bookings/answers'
import { tripOf } from '@/features/sales/bookings/describe'
import { askedOf } from '@/features/sales/bookings/questions'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { travellersOf, type Traveller } from '@/features/sales/bookings/travellers'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'

/** Whose answers are meant: a traveller's or, without an id, the booking's own. */
export type Whose = { bookingId: string; travellerId?: string; byStaff?: boolean }

export const takesDetails = ({ status }: Booking, { endDate, timeZone }: Trip) =>
  status === 'confirmed' && dayIn(timeZone, now()) <= endDate

export function travellerOn(booking: Booking, travellerId: string) {
  const traveller = travellersOf(booking).find(({ id }) => id === travellerId)
  if (traveller) return traveller
  throw new Refusal(
    409,
    'The party has changed since this page was opened, so nothing was saved. Reload the page to see who is on the booking.',
  )
}

/** Refuses unless these answers can be changed now. Staff can correct them at any time. */
export async function openAnswers(req: PayloadRequest, booking: Booking, whose: Whose) {
  const traveller = whose.travellerId ? travellerOn(booking, whose.travellerId) : undefined
  const trip = await tripOf(req, booking)
  if (booking.isErased) throw new Refusal(409, 'This booking has been erased.')
  if (!whose.byStaff && !takesDetails(booking, trip))
    throw new Refusal(409, 'These details can no longer be changed here. Please write to us.')
  const asked = await askedOf(req, booking)
  const answerer: Answerer = traveller ?? { answers: booking.answers }
  return { trip, asked, traveller, answerer, questions: questionsFor(asked, traveller) }
}

export const questionsChanged = () =>
  new Refusal(
    409,
    'The questions have changed since this page was opened. Please check them, and save again.',
    { code: 'questions-changed' },
  )

/** An empty answer removes the one that was there. */
export const withAnswers = ({ answers }: Answerer, changed: Answer[]) => [
  ...(answers ?? []).filter((old) => !changed.some(({ question }) => question === old.question)),
  ...changed.filter(({ value }) => value),
]

export const saveOnTraveller = (
  req: PayloadRequest,
  booking: Booking,
  { id }: Traveller,
  changes: Answerer,
  more: Partial<Booking> = {},
) => {
  const rows = booking.travellers ?? []
  const all = rows.some((row) => row.id === id) ? rows : [...rows, { id }]
  const travellers = all.map((row) => (row.id === id ? { ...row, ...changes } : row))
  return saveBooking(req, booking, { ...more, travellers })
}
