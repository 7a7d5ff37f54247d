import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { markForAttention } from '@/features/sales/bookings/store'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { DAY_MS, inMs } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { formatInstant } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import { env } from '@/lib/env'
import type { Payment } from '@/payload-types'
import type { Noted } from './carry-bookings'

type Entry = Pick<Payment, 'kind' | 'provider' | 'amountCents'> & {
  _id: mongo.ObjectId
  booking?: mongo.ObjectId
  createdAt: Date
}

type Archived = Noted & { resolution?: string }

const HOLD_DAYS = 60

function describeEntry({ kind, provider, amountCents, createdAt }: Entry) {
  const amount = formatEuros(kind === 'refund' ? -amountCents : amountCents)
  const what = `${entryKinds[kind]} of ${amount} (${paymentMethods[provider]}, ${formatInstant(createdAt, env().TIME_ZONE)})`
  return `The restore took this out of the ledger: ${what}. Record it again${kind === 'refund' ? ', and do not pay it a second time' : ''}.`
}

async function changesSince(req: PayloadRequest, noted: Noted, archived: Archived | null) {
  // The choice that was made for a cancelled departure is carried out again by itself.
  if (!noted.confirmedAt || archived?.status === 'cancelled' || archived?.resolution) return []
  if (noted.status === 'cancelled')
    return [`It was cancelled after the backup.${archived ? ' Cancel it again.' : ''}`]
  if (!archived) return []
  if (noted.groupSize === archived.groupSize && noted.departure.equals(archived.departure))
    return []
  const departure = await modelOf(req.payload, 'departures').collection.findOne({
    _id: noted.departure,
  })
  return [
    `After the backup it was changed to ${count(noted.groupSize, 'traveller')} on ${departure?.name ?? 'a departure that the backup lacks'}. Make that change again.`,
  ]
}

/** It was paid by hand since the backup, so its seats must not go on sale before staff record that. */
const holdForPayment = (req: PayloadRequest, id: string) =>
  withBooking(req, id, async (booking) => {
    if (!['held', 'awaiting-transfer', 'expired'].includes(booking.status)) return
    const others = without(await loadSeats(req, idOf(booking.departure)), id)
    if (seatsUnclaimed(others, viewNow()) < booking.groupSize) return
    const holdUntil = inMs(HOLD_DAYS * DAY_MS).toISOString()
    await saveBooking(req, booking, { status: 'awaiting-transfer', holdUntil })
  })

/**
 * Marks each booking with what staff had done to it since the backup, and no provider can tell. It is
 * not done again unasked, since it may be the very mistake that the restore was to undo.
 */
export async function markUndoneWork(req: PayloadRequest, replaced: Replaced, since: Date) {
  const bookings = modelOf(req.payload, 'bookings').collection
  const ledger = modelOf(req.payload, 'payments').collection
  const entries: Entry[] = []
  for (const entry of await replaced<Entry>('payments'))
    if (entry.createdAt >= since && !(await ledger.findOne({ _id: entry._id }))) entries.push(entry)

  const said: string[] = []
  for (const noted of await replaced<Noted>('bookings')) {
    const { _id, reference, mode, updatedAt } = noted
    const money = entries.filter(({ booking }) => booking?.equals(_id))
    if (mode === 'demo' || (updatedAt < since && !money.length)) continue
    const archived = await bookings.findOne<Archived>({ reference })
    const $each = [...money.map(describeEntry), ...(await changesSince(req, noted, archived))]
    if (!$each.length) continue
    if (archived && money.length && noted.status === 'confirmed')
      await holdForPayment(req, String(archived._id))
    await markForAttention(req, reference, $each)
    said.push(...$each.map((note) => `Booking ${reference}: ${note}`))
  }
  return said
}
