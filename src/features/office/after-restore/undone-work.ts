import { isDeepStrictEqual } from 'node:util'
import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import { alertsOf, alertText, type Alert } from '@/features/sales/bookings/alerts'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { storeAlerts } from '@/features/sales/bookings/store'
import { DAY_MS, inMs } from '@/lib/base/clock'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import type { Booking, Payment } from '@/payload-types'
import type { ReplacedBooking } from './carry-bookings'
import { lostAmendments } from './lost-amendments'

type Entry = Pick<Payment, 'kind' | 'provider' | 'amountCents'> & {
  _id: mongo.ObjectId
  booking?: mongo.ObjectId
  createdAt: Date
  paidAt?: Date
}

type Archived = ReplacedBooking & Pick<Booking, 'resolution' | 'alerts'>

const HOLD_DAYS = 60

const lostEntry = ({ kind, provider, amountCents, createdAt, paidAt }: Entry): Alert => ({
  code: 'restore-lost-entry',
  kind,
  provider,
  cents: amountCents,
  at: (paidAt ?? createdAt).toISOString(),
})

async function changesSince(
  req: PayloadRequest,
  latest: ReplacedBooking,
  archived: Archived | null,
): Promise<Alert[]> {
  // A job repeats the owner's choice for a cancelled departure, so staff need not.
  if (archived?.status === 'cancelled' || archived?.resolution) return []
  if (!latest.confirmedAt && !latest.isAmended) return []
  if (latest.status === 'cancelled')
    return [{ code: 'restore-lost-cancellation', isInBackup: Boolean(archived) }]
  if (!archived) return []
  if (latest.groupSize === archived.groupSize && latest.departure.equals(archived.departure))
    return []
  const departure = await modelOf(req.payload, 'departures').collection.findOne({
    _id: latest.departure,
  })
  return [
    {
      code: 'restore-lost-change',
      travellers: latest.groupSize,
      departure: departure?.name ?? null,
    },
  ]
}

/** Skips those that it has, because a start that was cut short is repeated. */
function addAlerts(req: PayloadRequest, archived: Archived, alerts: Alert[]) {
  const stored = alertsOf(archived)
  const added = alerts.filter((alert) => !stored.some((each) => isDeepStrictEqual(each, alert)))
  return storeAlerts(req, archived._id, [...stored, ...added])
}

/**
 * For a booking whose payment staff entered after the backup. Its seats must not go on sale before
 * they record the payment again.
 */
const holdForPayment = (req: PayloadRequest, id: string) =>
  withBooking(req, id, async (booking) => {
    if (!['held', 'awaiting-transfer', 'expired'].includes(booking.status)) return
    const others = without(await loadSeats(req, idOf(booking.departure)), id)
    if (seatsUnclaimed(others, viewNow()) < booking.groupSize) return
    const holdUntil = inMs(HOLD_DAYS * DAY_MS).toISOString()
    await saveBooking(req, booking, { status: 'awaiting-transfer', holdUntil })
  })

/**
 * Flags each booking with the changes that staff made after the backup and that no provider knows
 * of. They are not reapplied automatically, because they may be the mistake that the restore was
 * meant to undo.
 */
export async function markUndoneWork(req: PayloadRequest, replaced: Replaced, since: Date) {
  const bookings = modelOf(req.payload, 'bookings').collection
  const ledger = modelOf(req.payload, 'payments').collection
  const entries: Entry[] = []
  for (const entry of await replaced<Entry>('payments'))
    if (entry.createdAt >= since && !(await ledger.findOne({ _id: entry._id }))) entries.push(entry)

  const report: string[] = []
  for (const latest of await replaced<ReplacedBooking>('bookings')) {
    const { _id, reference, mode, updatedAt } = latest
    const lostEntries = entries.filter(({ booking }) => booking?.equals(_id))
    if (mode === 'demo' || (updatedAt < since && !lostEntries.length)) continue
    const archived = await bookings.findOne<Archived>({ reference })
    const alerts = [
      ...lostEntries.map(lostEntry),
      ...(await changesSince(req, latest, archived)),
      ...lostAmendments(latest, archived, since),
    ]
    if (!alerts.length) continue
    if (archived && lostEntries.length && latest.status === 'confirmed')
      await holdForPayment(req, String(archived._id))
    if (archived) await addAlerts(req, archived, alerts)
    report.push(...alerts.map((alert) => `Booking ${reference}: ${alertText(alert)}`))
  }
  return report
}
