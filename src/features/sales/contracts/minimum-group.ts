import type { PayloadRequest } from 'payload'
import { lastDayToCancel } from '@/features/catalog/departures/package-rules'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { modelOf } from '@/lib/db/model'
import type { Departure } from '@/payload-types'
import { longestNoticeIn, particularsFor } from './particulars'

/**
 * Below which size, and until which day, a departure may be cancelled for too few. Its fields may
 * have been edited since people booked, so the smallest size and the earliest day in any of their
 * contracts count. `isInAll` is false if a contract has no such term.
 */
export async function promisedMinimum(req: PayloadRequest, departure: Departure) {
  const trip = await describeDeparture(req, departure.id)
  let { decideBy } = trip
  let { minimumGroup } = departure
  if (!minimumGroup || !decideBy) return undefined
  const confirmed = { departure: departure.id, status: 'confirmed' } as const
  const booking = { $in: await modelOf(req.payload, 'bookings').distinct('_id', confirmed) }
  let isInAll = true
  for (const id of await modelOf(req.payload, 'contracts').distinct('particulars', { booking })) {
    const { group, tour } = await particularsFor(req, departure.id, id)
    const day = lastDayToCancel({ ...trip, ...group }, tour.stay)
    if (!day) isInAll = false
    if (day && day < decideBy) decideBy = day
    minimumGroup = Math.min(minimumGroup, group.minimumGroup ?? Infinity)
  }
  return { minimumGroup, decideBy, isInAll }
}

/** The law's 20 days, and the 7 nights by which a tour can begin before its first day. */
const LONGEST_LEGAL_NOTICE = 27

/** No `decideBy` of these departures is more than this many days before its start. */
export async function longestNotice(req: PayloadRequest, departures: Departure[]) {
  const confirmed = {
    departure: { $in: departures.map(({ id }) => id) },
    status: 'confirmed' as const,
  }
  const booking = { $in: await modelOf(req.payload, 'bookings').distinct('_id', confirmed) }
  const accepted = await modelOf(req.payload, 'contracts').distinct('particulars', { booking })
  return Math.max(
    LONGEST_LEGAL_NOTICE,
    await longestNoticeIn(req, accepted),
    ...departures.map(({ minimumGroupDays }) => minimumGroupDays ?? 0),
  )
}
