import type { PayloadRequest } from 'payload'
import { countedFilter, countsHere } from '@/features/platform/trade-mode/rules'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { RECORDED_METHODS, type RecordedMethod } from '@/features/sales/ledger/labels'
import { now } from '@/lib/base/clock'
import { addMonths, type Day } from '@/lib/base/day'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import { operatorDay, startOfOperatorDay } from '@/lib/env/operator-day'
import type { Booking } from '@/payload-types'
import { bareReference } from './find-references'
import { statementAsAsked } from './fit-rules'
import type { BankLine, Entry } from './recognise'
import type { BookingSummary } from './report'

/** Every booking's reference. A live site knows a trial's too, so that it can say why it is left. */
export async function knownReferences({ payload }: PayloadRequest) {
  const all = await modelOf(payload, 'bookings').find({}, { reference: 1, mode: 1 }).lean()
  return new Map(
    all.map(({ _id, reference, mode }) => [
      bareReference(reference),
      { id: String(_id), reference, counts: countsHere(mode) },
    ]),
  )
}

/** The payments that staff recorded, and that could be of a line from `firstDay` on. */
export async function recordedEntries({ payload }: PayloadRequest, firstDay: Day) {
  const entries = await modelOf(payload, 'payments')
    .find({
      ...countedFilter('payments'),
      provider: { $in: [...RECORDED_METHODS] },
      kind: { $in: ['charge', 'correction'] },
      createdAt: { $gte: startOfOperatorDay(addMonths(firstDay, -12)) },
    })
    .sort({ _id: 1 })
    .lean()
  const corrected = new Set(
    entries.filter(({ kind }) => kind === 'correction').map((it) => it.provider + it.providerId),
  )
  return entries
    .filter(({ kind, booking }) => kind === 'charge' && booking)
    .map((entry): Entry => ({
      id: String(entry._id),
      booking: String(entry.booking),
      amountCents: entry.amountCents,
      method: entry.provider as RecordedMethod,
      day: operatorDay(entry.paidAt),
      recordedOn: operatorDay(entry.createdAt),
      isImported: entry.providerId.endsWith(' import'),
      isCorrected: corrected.has(entry.provider + entry.providerId),
      line: (entry.bankLine ?? undefined) as BankLine | undefined,
    }))
}

export const bookingsById = async (req: PayloadRequest, ids: string[]) =>
  ids.length ? bookingsWhere(req, { id: { in: [...new Set(ids)] } }) : []

export async function summariesOf(req: PayloadRequest, bookings: Booking[]) {
  const departures = await modelOf(req.payload, 'departures')
    .find({ _id: { $in: bookings.map(({ departure }) => idOf(departure)) } }, { name: 1 })
    .lean()
  const names = new Map(departures.map(({ _id, name }) => [String(_id), name]))
  return bookings.map((booking): BookingSummary => ({
    id: booking.id,
    reference: booking.reference,
    name: booking.name ?? '',
    departure: names.get(idOf(booking.departure)) ?? '',
    state: bookingStates[stateAt(booking, now())].label,
    dueCents: statementAsAsked(booking).dueCents,
  }))
}
