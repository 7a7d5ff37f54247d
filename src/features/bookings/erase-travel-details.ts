import type { Payload } from 'payload'
import { now } from '@/lib/clock'
import { addDays } from '@/lib/day'
import { modelOf } from '@/lib/model'
import { dayIn } from '@/lib/time-zone'

const KEPT_DAYS = 30
const SENSITIVE = [
  'birthDate',
  'nationality',
  'passportExpiry',
  'diet',
  'emergencyContact',
  'insurance',
]

/** Passport, diet and emergency details go 30 days after the tour's last day. Names stay. */
export async function eraseTravelDetails(payload: Payload) {
  const ended = await modelOf(payload, 'departures').distinct('_id', {
    endDate: { $lte: addDays(dayIn('UTC', now()), -KEPT_DAYS) },
  })
  await modelOf(payload, 'bookings').collection.updateMany(
    {
      departure: { $in: ended },
      $or: SENSITIVE.map((field) => ({ [`travellers.${field}`]: { $exists: true } })),
    },
    { $unset: Object.fromEntries(SENSITIVE.map((field) => [`travellers.$[].${field}`, ''])) },
  )
}
