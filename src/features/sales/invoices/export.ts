import type { Payload } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import type { Period } from '@/lib/base/period'
import type { CsvColumns } from '@/lib/tables/csv-response'
import type { Invoice } from '@/payload-types'
import { invoiceKinds, taxTreatments } from './labels'
import { invoiceLinesOf, type InvoiceLine } from './rules'

/** One row for each document. */
export const invoiceColumns: CsvColumns<Invoice> = {
  Number: ({ number }) => number,
  Date: ({ issueDate }) => issueDate,
  Kind: ({ kind }) => invoiceKinds[kind],
  'Pro forma': ({ isProForma }) => (isProForma ? 'Yes' : 'No'),
  'Refers to': ({ refersToNumber }) => refersToNumber,
  Booking: ({ bookingReference }) => bookingReference,
  Service: ({ service }) => service,
  Buyer: ({ billing }) => billing?.name,
  Address: ({ billing }) => billing?.address,
  Country: ({ billing }) => billing?.country,
  'VAT or tax number': ({ billing }) => billing?.taxId,
  'Buyer’s reference': ({ billing }) => billing?.reference,
  Email: ({ email }) => email,
  Tax: ({ tax }) => taxTreatments[tax],
  'Tax wording': ({ taxNote }) => taxNote,
  'VAT rate': ({ vatPercent }) => vatPercent,
  'Without VAT': ({ totalCents, taxCents }) => (totalCents - taxCents) / 100,
  VAT: ({ taxCents }) => taxCents / 100,
  Total: ({ totalCents }) => totalCents / 100,
  Mode: ({ mode }) => mode,
}

/** The documents of a period that count here, in the order of issue. Both days are included. */
export async function* invoicesIn(payload: Payload, { from, to }: Period) {
  const issueDate = { greater_than_equal: from || '0', less_than_equal: to || '9999-12-31' }
  for (let page: number | null | undefined = 1; page;) {
    const found: { docs: Invoice[]; nextPage?: number | null } = await payload.find({
      collection: 'invoices',
      where: { ...countedWhere('invoices'), issueDate },
      sort: ['issueDate', 'series', 'sequence'],
      depth: 0,
      limit: 200,
      page,
    })
    yield* found.docs
    page = found.nextPage
  }
}

type LineRow = { invoice: Invoice; line?: InvoiceLine }

/** For an invoicing tool: one row for each line, which repeats its document's columns. */
export const lineColumns: CsvColumns<LineRow> = {
  ...Object.fromEntries(
    Object.entries(invoiceColumns).map(([heading, cell]) => [
      heading,
      ({ invoice }: LineRow) => cell(invoice),
    ]),
  ),
  Line: ({ line }) => line?.label,
  'Line amount': ({ line }) => line && line.amountCents / 100,
}

export async function* linesIn(payload: Payload, period: Period): AsyncGenerator<LineRow> {
  for await (const invoice of invoicesIn(payload, period)) {
    const lines = invoiceLinesOf(invoice)
    yield* lines.length ? lines.map((line) => ({ invoice, line })) : [{ invoice }]
  }
}
