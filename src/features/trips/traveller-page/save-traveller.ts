import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import type { Trip } from '@/features/catalog/departures/queries'
import { tripOf } from '@/features/sales/bookings/describe'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { byDetail, detailNames, type DetailName } from '@/features/sales/bookings/traveller-details'
import { knownName, travellersOf, type Traveller } from '@/features/sales/bookings/travellers'
import { now } from '@/lib/base/clock'
import { addMonths, formatDay, isDay } from '@/lib/base/day'
import { fieldRefusal, Refusal, type FieldErrors } from '@/lib/base/errors'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import type { travellerSchema } from './schema'

const MIN_AGE = 12

export type Details = Record<DetailName, string>

export const takesDetails = ({ status }: Booking, { endDate, timeZone }: Trip) =>
  status === 'confirmed' && dayIn(timeZone, now()) <= endDate

export const shownDetails = (booking: Booking, traveller: Traveller): Details => ({
  ...byDetail((name) => traveller[name] ?? ''),
  name: knownName(booking, traveller) ?? '',
})

/** Keeps what staff or a companion have stored since the page showed `shown`. */
function mergeDetails(shown: Partial<Details>, sent: Details, stored: Details) {
  const merged = { ...sent }
  const fields: FieldErrors = {}
  for (const name of detailNames) {
    const before = shown[name]?.trim()
    const theirs = stored[name].trim()
    if (before === undefined || theirs === before || theirs === sent[name]) continue
    if (sent[name] === before) merged[name] = stored[name]
    else {
      const change = theirs
        ? `changed this to “${isDay(theirs) ? formatDay(theirs) : theirs}”`
        : 'emptied this'
      fields[name] = `Someone else has ${change}. Save again to replace it with what you see here.`
    }
  }
  if (Object.keys(fields).length)
    throw new Refusal(409, Object.values(fields).join(' '), { fields, stored })
  return merged
}

export const saveTraveller = (
  req: PayloadRequest,
  id: string,
  { travellerId, shown, ...sent }: z.output<typeof travellerSchema>,
) =>
  withBooking(req, id, async (booking) => {
    const trip = await tripOf(req, booking)
    const traveller = travellersOf(booking).find((each) => each.id === travellerId)
    if (!traveller)
      throw new Refusal(
        409,
        'Your party has changed since this page was opened, so nothing was saved. Reload the page to see who is on the booking.',
      )
    if (!takesDetails(booking, trip))
      throw new Refusal(409, 'These details can no longer be changed here. Please write to us.')
    const details = mergeDetails(shown, sent, shownDetails(booking, traveller))
    if (
      details.birthDate &&
      (details.birthDate < '1900' || addMonths(details.birthDate, MIN_AGE * 12) > trip.startDate)
    ) {
      throw fieldRefusal(
        'birthDate',
        `Please check this date: travellers must be at least ${MIN_AGE} on the first day.`,
      )
    }
    // A browser turns the year 31 into 0031.
    if (details.passportExpiry && details.passportExpiry < '1900')
      throw fieldRefusal('passportExpiry', 'Please give the year in full, with four digits.')
    await saveBooking(req, booking, {
      travellers: booking.travellers?.map((row) =>
        row.id === travellerId ? { ...row, ...details } : row,
      ),
    })
  })
