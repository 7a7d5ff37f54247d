import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'
import { formatAmount } from '@/features/office/books/cost-rules'
import { paidDuring, sumEntries } from '@/features/office/books/entries'
import { entryIds, entryRows } from '@/features/office/books/entry-rows'
import { revenueCents } from '@/features/office/books/margin-rules'
import { ofBookings } from '@/features/office/books/margins'
import { instalmentsDue } from '@/features/office/books/money-due'
import { moneyHeld } from '@/features/office/books/money-held'
import { bookingsOn } from '@/features/office/books/queries'
import { bookingStates } from '@/features/sales/bookings/states'
import { dayPaid } from '@/features/sales/ledger/entries'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { formatDay } from '@/lib/base/day'
import { sumBy } from '@/lib/base/lists'
import { formatEuros, sumOf } from '@/lib/base/money'
import type { Period } from '@/lib/base/period'
import type { Departure } from '@/payload-types'
import { bookingLink } from '../departures/booking-link'
import { Table, text } from '../panels/table'
import { feeText } from './cells'
import { departureHref, link } from './links'

export type Asked = {
  req: PayloadRequest
  period: Period
  month?: string
  departure?: Departure
  /** Cuts a list down to the page that is shown. */
  onPage: <Row>(rows: Row[]) => Row[]
}

/** `totals` and `records` are of the whole list, and `table` is one page of it. */
type RecordList = {
  title: string
  totals: Record<string, number>
  records: number
  table: ReactNode
}

const shared = { label: 'Records', empty: 'There are none.' }

const inMonth = <Row extends { month: string }>(rows: Row[], month?: string) =>
  rows.filter((row) => !month || row.month === month)

async function entries({ req: { payload }, period, departure, onPage }: Asked) {
  const match = {
    ...paidDuring(period),
    ...(departure && ofBookings(await bookingsOn(payload, [departure]))),
    currency: 'eur',
  }
  const [ids, [sums]] = await Promise.all([
    entryIds(payload, match),
    sumEntries(payload, match, 'all'),
  ])
  const { amountCents = 0, feeCents = 0 } = sums ?? {}
  return {
    title: 'Money received, and its fees',
    totals: { Received: amountCents, Fees: feeCents, 'After fees': amountCents - feeCents },
    records: ids.length,
    table: (
      <Table
        {...shared}
        rows={await entryRows(payload, onPage(ids))}
        columns={{
          Date: ({ entry }) =>
            link(`/admin/collections/payments/${entry.id}`, formatDay(dayPaid(entry))),
          Amount: ({ entry }) => formatAmount(entry.amountCents, entry.currency),
          Fee: feeText,
          Kind: ({ entry }) => entryKinds[entry.kind],
          Method: ({ entry }) => paymentMethods[entry.provider],
          Booking: ({ booking }) => (booking ? bookingLink(booking) : 'None'),
          Payer: ({ bookedBy }) => text(bookedBy),
        }}
      />
    ),
  }
}

async function revenue({ req, departure, onPage }: Asked) {
  const bookings = await bookingsOn(req.payload, departure ? [departure] : [])
  const rows = bookings
    .map((each) => ({ ...each, amountCents: revenueCents(each, Boolean(departure?.cancelledAt)) }))
    .filter(({ amountCents, paidCents }) => amountCents || paidCents)
  return {
    title: 'Revenue',
    totals: { Revenue: sumOf(rows), Paid: sumBy(rows, ({ paidCents }) => paidCents) },
    records: rows.length,
    table: (
      <Table
        {...shared}
        rows={onPage(rows)}
        columns={{
          Booking: bookingLink,
          Revenue: ({ amountCents }) => formatEuros(amountCents),
          Paid: ({ paidCents }) => formatEuros(paidCents),
          'Being refunded': ({ returningCents }) => formatEuros(returningCents),
          Due: ({ dueCents }) => formatEuros(dueCents),
          Name: ({ name }) => text(name),
          State: ({ status }) => bookingStates[status].label,
        }}
      />
    ),
  }
}

async function due({ req, month, onPage }: Asked) {
  const rows = inMonth(await instalmentsDue(req.payload), month)
  return {
    title: 'Money still due',
    totals: { Due: sumOf(rows) },
    records: rows.length,
    table: (
      <Table
        {...shared}
        rows={onPage(rows)}
        columns={{
          Booking: ({ booking }) => bookingLink(booking),
          Amount: ({ amountCents }) => formatEuros(amountCents),
          'Due on': ({ dueDate }) => formatDay(dueDate),
          Name: ({ booking }) => text(booking.name),
        }}
      />
    ),
  }
}

async function held({ req, month, onPage }: Asked) {
  const rows = inMonth(await moneyHeld(req.payload), month)
  return {
    title: 'Travellers’ money held',
    totals: { Held: sumOf(rows) },
    records: rows.length,
    table: (
      <Table
        {...shared}
        rows={onPage(rows)}
        columns={{
          Booking: ({ booking }) => bookingLink(booking),
          Held: ({ amountCents }) => formatEuros(amountCents),
          Paid: ({ booking }) => formatEuros(booking.paidCents),
          Name: ({ booking }) => text(booking.name),
          State: ({ booking }) => bookingStates[booking.status].label,
          Departure: ({ departure }) => text(link(departureHref(departure.id), departure.name)),
        }}
      />
    ),
  }
}

/** The records behind each figure, from the same functions that work the figure out. */
export const recordLists = { entries, revenue, due, held } satisfies Record<
  string,
  (asked: Asked) => Promise<RecordList>
>
