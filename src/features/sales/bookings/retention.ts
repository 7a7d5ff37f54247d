import { createLocalReq, type Payload } from 'payload'
import { now } from '@/lib/base/clock'
import { addDays, addMonths, type Day } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { personalFields, sensitiveFields } from '@/lib/cms/declared-fields'
import { eraseFields, holdingAnyOf } from '@/lib/cms/erase'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { eraseBooking, partsOfBookings } from './erase-booking'

const KEPT_DAYS = 30
const ACCOUNTS_KEPT_YEARS = 7

const endedBy = (payload: Payload, day: Day) =>
  modelOf(payload, 'departures').distinct('_id', { endDate: { $lte: day } })

/** Erases a booking's sensitive fields, such as passport and diet, 30 days after the tour ends. */
export async function eraseTravelDetails(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const ended = await endedBy(payload, addDays(dayIn('UTC', now()), -KEPT_DAYS))
  const afterTour = { departure: { $in: ended } }
  const fields = sensitiveFields(payload.collections.bookings.config)
  await eraseFields(req, 'bookings', { where: { ...afterTour, ...holdingAnyOf(fields) }, fields })

  for (const part of partsOfBookings(payload.config)) {
    const fields = sensitiveFields(part)
    if (!fields.length) continue
    const booking = { $in: await modelOf(payload, 'bookings').distinct('_id', afterTour) }
    await eraseFields(req, part.slug, { where: { booking, ...holdingAnyOf(fields) }, fields })
  }
}

/** Erases a booking's personal data seven years after the tour. The ledger stays. */
export async function anonymiseOldBookings(payload: Payload) {
  const ended = await endedBy(payload, addMonths(dayIn('UTC', now()), -12 * ACCOUNTS_KEPT_YEARS))
  const old: object = {
    departure: { $in: ended },
    ...holdingAnyOf(personalFields(payload.collections.bookings.config)),
  }
  for (const id of await modelOf(payload, 'bookings').collection.distinct('_id', old)) {
    const req = await createLocalReq({}, payload)
    await inTransaction(req, () => eraseBooking(req, String(id), { everyone: true }))
  }
}
