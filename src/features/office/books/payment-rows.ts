import type { Payload } from 'payload'
import { dayPaid } from '@/features/sales/ledger/entries'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { groupBy } from '@/lib/base/lists'
import { modelOf } from '@/lib/db/model'
import type { CsvColumns } from '@/lib/tables/csv-response'
import { formatAmount } from './cost-rules'
import { entryRows, type EntryRow } from './entry-rows'

const BATCH = 500

/** An invoice names its holder by how many hand-overs came before them. */
function holderOf({ booking, formerHolder }: EntryRow) {
  const former = booking ? formerHoldersOf(booking) : []
  return formerHolder ? former.indexOf(formerHolder) : former.length
}

async function withInvoices(payload: Payload, rows: EntryRow[]) {
  const all = await modelOf(payload, 'invoices')
    .find(
      { booking: { $in: rows.flatMap(({ booking }) => booking?.id ?? []) } },
      { booking: 1, holder: 1, number: 1, billing: 1 },
    )
    .sort({ _id: 1 })
    .lean()
  const byHolder = groupBy(all, ({ booking, holder }) => `${booking} ${holder}`)
  return rows.map((row) => {
    const invoices = byHolder.get(`${row.booking?.id} ${holderOf(row)}`) ?? []
    // After a hand-over, the booking's details are no longer this payer's.
    const own = row.formerHolder ? undefined : row.booking
    const billing = invoices.at(-1)?.billing ?? own?.billing
    return {
      ...row,
      payer: billing?.name || row.bookedBy,
      country: billing?.country || own?.country,
      invoiceNumbers: invoices.map(({ number }) => number),
    }
  })
}

type PaymentRow = Awaited<ReturnType<typeof withInvoices>>[number]

/** These ledger entries as the exports give them, read in batches. */
export async function* paymentRows(payload: Payload, ids: string[]) {
  for (let start = 0; start < ids.length; start += BATCH)
    yield* await withInvoices(payload, await entryRows(payload, ids.slice(start, start + BATCH)))
}

function feeNote({ fee }: PaymentRow) {
  if (fee?.chargedAmount && fee.chargedCurrency)
    return `Charged as ${formatAmount(fee.chargedAmount * 100, fee.chargedCurrency)}`
  return fee && fee.amountCents == null ? 'Not known yet' : undefined
}

/** Programs read the CSV by position, so a new column goes at the end. */
export const paymentColumns: CsvColumns<PaymentRow> = {
  Date: ({ entry }) => dayPaid(entry),
  Kind: ({ entry }) => entryKinds[entry.kind],
  Amount: ({ entry }) => entry.amountCents / 100,
  Currency: ({ entry }) => entry.currency.toUpperCase(),
  Method: ({ entry }) => paymentMethods[entry.provider],
  'Provider’s id': ({ entry }) => entry.providerId,
  Booking: ({ booking }) => booking?.reference,
  'Booked by': ({ bookedBy }) => bookedBy,
  Mode: ({ entry }) => entry.mode,
  'Recorded at': ({ entry }) => entry.createdAt,
  Note: ({ entry }) => entry.note,
  Tour: ({ tour }) => tour,
  'Departure date': ({ departure }) => departure?.startDate,
  Payer: ({ payer }) => payer,
  Country: ({ country }) => country,
  Fee: ({ fee }) => (fee?.amountCents == null ? undefined : fee.amountCents / 100),
  'Fee note': feeNote,
  'Invoice number': ({ invoiceNumbers }) => invoiceNumbers.join(', '),
}
