import { Types } from 'mongoose'
import type { PayloadRequest, Where } from 'payload'
import { mergeListSearchAndWhere } from 'payload/shared'
import { audit } from '@/features/platform/audit/record'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { travellersOf } from '@/features/sales/bookings/travellers'
import { totalCents } from '@/features/sales/statement/lines'
import { now } from '@/lib/base/clock'
import { count } from '@/lib/base/words'
import { loaded } from '@/lib/cms/relation'
import { aggregate } from '@/lib/db/model'
import { operatorDay } from '@/lib/env/operator-day'
import { csvResponse, type CsvColumns } from '@/lib/tables/csv-response'
import type { Booking } from '@/payload-types'

type Row = Booking & { lastPaidAt?: Date }

const BATCH = 500

const euros = (cents: number | null | undefined) => (cents ?? 0) / 100

/** The import knows these headings. Special requests and travel details are sealed, and stay out. */
const columns: CsvColumns<Row> = {
  Reference: (row) => row.reference,
  Status: (row) => bookingStates[stateAt(row, now())].label,
  Name: (row) => row.name,
  Email: (row) => row.email,
  Phone: (row) => row.phone,
  Tour: (row) => loaded(loaded(row.departure)?.tour)?.title,
  'Start date': (row) => loaded(row.departure)?.startDate,
  Travellers: (row) => row.groupSize,
  'Other travellers': (row) =>
    travellersOf(row)
      .flatMap(({ name, isBooker }) => (name && !isBooker ? name : []))
      .join('; '),
  'Single rooms': (row) => row.singleRooms,
  Price: (row) => euros(totalCents(row)),
  Paid: (row) => euros(row.paidCents),
  'Paid on': (row) => row.lastPaidAt && operatorDay(row.lastPaidAt),
  'Being refunded': (row) => euros(row.returningCents),
  'Still to pay': (row) => euros(row.dueCents),
  'Balance due': (row) => row.balanceDueDate,
  'Booked on': (row) => operatorDay(new Date(row.soldAt ?? row.confirmedAt ?? row.createdAt)),
  'Discount code': (row) => loaded(row.discountCode)?.code,
  Mode: (row) => row.mode,
  Notes: (row) => row.notes,
}

async function lastPayments({ payload }: PayloadRequest, bookings: Booking[]) {
  const booking = { $in: bookings.map(({ id }) => new Types.ObjectId(id)) }
  const found = await aggregate<{ _id: Types.ObjectId; at: Date }>(payload, 'payments', [
    { $match: { booking, kind: { $in: ['charge', 'correction'] } } },
    // A payment that was recorded by mistake and corrected adds up to nothing.
    {
      $group: {
        _id: { booking: '$booking', providerId: '$providerId' },
        cents: { $sum: '$amountCents' },
        isCharge: { $max: { $eq: ['$kind', 'charge'] } },
        at: { $max: '$paidAt' },
      },
    },
    { $match: { isCharge: true, cents: { $gt: 0 } } },
    { $group: { _id: '$_id.booking', at: { $max: '$at' } } },
  ])
  return new Map(found.map(({ _id, at }) => [String(_id), at]))
}

async function* rowsOf(req: PayloadRequest, ids: string[]): AsyncGenerator<Row> {
  for (let start = 0; start < ids.length; start += BATCH) {
    const { docs } = await req.payload.find({
      collection: 'bookings',
      where: { id: { in: ids.slice(start, start + BATCH) } },
      sort: 'id',
      select: { inquiry: false, specialRequests: false, policy: false, origin: false },
      depth: 2,
      populate: {
        departures: { tour: true, startDate: true },
        tours: { title: true },
        'discount-codes': { code: true },
      },
      pagination: false,
    })
    const paid = await lastPayments(req, docs as Booking[])
    for (const booking of docs as Booking[]) yield { ...booking, lastPaidAt: paid.get(booking.id) }
  }
}

/** Takes the filter and the search of the admin's list. */
export async function exportBookings(
  req: PayloadRequest,
  list: { where?: Where; search?: string },
) {
  const collectionConfig = req.payload.collections.bookings.config
  const filter = mergeListSearchAndWhere({
    collectionConfig,
    search: list.search ?? '',
    where: list.where,
  })
  // The ids come first, so that a bad filter is refused before the download begins.
  const { docs } = await req.payload.find({
    collection: 'bookings',
    where: { and: [filter, countedWhere('bookings')] },
    sort: 'id',
    select: { reference: true },
    depth: 0,
    pagination: false,
    overrideAccess: false,
    req,
  })
  await audit(req, { action: 'export', summary: `A list of ${count(docs.length, 'booking')}` })
  return csvResponse(
    `bookings-${operatorDay()}.csv`,
    columns,
    rowsOf(
      req,
      docs.map(({ id }) => id),
    ),
  )
}
