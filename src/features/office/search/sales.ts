import type { Payload } from 'payload'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { titleOf } from '@/features/sales/invoices/labels'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { modelOf, type Filter } from '@/lib/db/model'
import { invoicePattern, typedReference } from './codes'
import { details, MAX_IN_GROUP, type Result } from './results'

// One more than is shown tells whether there are more.
const LIMIT = MAX_IN_GROUP + 1

export async function bookingsByReference(payload: Payload, query: string) {
  const start = typedReference(query)
  if (!start) return []
  const found = await modelOf(payload, 'bookings')
    .find({ reference: { $regex: `^${start}` }, ...countedFilter('bookings') }, { _id: 1 })
    .limit(LIMIT)
    .lean()
  return found.map(({ _id }) => String(_id))
}

/** In the order of `ids`. */
export async function bookingResults(payload: Payload, ids: string[]): Promise<Result[]> {
  const shown = [...new Set(ids)].slice(0, LIMIT)
  if (!shown.length) return []
  const bookings = await modelOf(payload, 'bookings')
    .find(
      { _id: { $in: shown } },
      { name: 1, reference: 1, departure: 1, status: 1, holdUntil: 1, processingUntil: 1 },
    )
    .lean()
  const departures = await modelOf(payload, 'departures')
    .find({ _id: { $in: bookings.map(({ departure }) => departure) } }, { name: 1 })
    .lean()
  return bookings
    .sort((a, b) => shown.indexOf(String(a._id)) - shown.indexOf(String(b._id)))
    .map(({ _id, name, reference, departure, status, holdUntil, processingUntil }) => {
      const hold = {
        status,
        holdUntil: holdUntil?.toISOString(),
        processingUntil: processingUntil?.toISOString(),
      }
      return {
        title: `${name} (${reference})`,
        detail: details(
          departures.find((each) => each._id.equals(departure))?.name,
          bookingStates[stateAt(hold, now())].label,
        ),
        href: `/admin/collections/bookings/${_id}`,
      }
    })
}

/** By number or by booking, and never by name: an invoice outlives its client's erasure. */
export async function invoiceResults(payload: Payload, query: string, bookingIds: string[]) {
  const invoices = modelOf(payload, 'invoices')
  const newest = async (filter: Filter<'invoices'>) =>
    invoices
      .find(
        { ...filter, ...countedFilter('invoices') },
        { number: 1, kind: 1, isProForma: 1, issueDate: 1, totalCents: 1, bookingReference: 1 },
      )
      .sort({ number: -1 })
      .limit(LIMIT)
      .lean()
  const number = invoicePattern(query)
  const found = bookingIds.length ? await newest({ booking: { $in: bookingIds } }) : []
  if (number) found.push(...(await newest({ number, booking: { $nin: bookingIds } })))
  return found.map((invoice): Result => ({
    title: `${titleOf(invoice)} ${invoice.number}`,
    detail: details(
      formatDay(invoice.issueDate),
      formatEuros(invoice.totalCents),
      `Booking ${invoice.bookingReference}`,
    ),
    href: `/admin/collections/invoices/${invoice._id}`,
  }))
}
