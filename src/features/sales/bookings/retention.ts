import { createLocalReq, type Payload } from 'payload'
import { now } from '@/lib/base/clock'
import { addDays, addMonths, type Day } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { anonymise } from './personal-data'
import { TRAVEL_DETAILS } from './travellers'

const KEPT_DAYS = 30
const ACCOUNTS_KEPT_YEARS = 7

const endedBy = (payload: Payload, day: Day) =>
  modelOf(payload, 'departures').distinct('_id', { endDate: { $lte: day } })

/** Passport, diet and emergency details go 30 days after the tour's last day. Names stay. */
export async function eraseTravelDetails(payload: Payload) {
  const ended = await endedBy(payload, addDays(dayIn('UTC', now()), -KEPT_DAYS))
  await modelOf(payload, 'bookings').collection.updateMany(
    {
      departure: { $in: ended },
      $or: TRAVEL_DETAILS.map((field) => ({ [`travellers.${field}`]: { $exists: true } })),
    },
    { $unset: Object.fromEntries(TRAVEL_DETAILS.map((field) => [`travellers.$[].${field}`, ''])) },
  )
}

/** Seven years after the tour, a booking no longer says whose it was. The ledger stays. */
export async function anonymiseOldBookings(payload: Payload) {
  const ended = await endedBy(payload, addMonths(dayIn('UTC', now()), -12 * ACCOUNTS_KEPT_YEARS))
  const old = { departure: { $in: ended }, email: { $exists: true } }
  for (const id of await modelOf(payload, 'bookings').distinct('_id', old)) {
    const req = await createLocalReq({}, payload)
    await inTransaction(req, () => anonymise(req, String(id)))
  }
}
