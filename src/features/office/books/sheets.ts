import type { Payload } from 'payload'
import { invoiceColumns } from '@/features/sales/invoices/export'
import type { Period } from '@/lib/base/period'
import { idOf } from '@/lib/cms/relation'
import { sheetOf } from '@/lib/tables/write-workbook'
import type { Invoice } from '@/payload-types'
import { costBases } from './cost-rules'
import { marginsDuring, marginsOf, type Margin } from './margins'
import { paymentColumns, paymentRows } from './payment-rows'
import { costsWhere, departuresWhere } from './queries'

const units = (cents: number | null | undefined) => (cents == null ? undefined : cents / 100)

export const pdfName = ({ number }: Pick<Invoice, 'number'>) =>
  `invoices/${number.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.pdf`

export const paymentsSheet = (payload: Payload, ids: string[]) =>
  sheetOf({
    name: 'Payments',
    columns: paymentColumns,
    rows: paymentRows(payload, ids),
    days: ['Date', 'Departure date'],
  })

export const invoicesSheet = (invoices: Invoice[]) =>
  sheetOf({
    name: 'Invoices',
    columns: {
      ...invoiceColumns,
      PDF: (invoice) => (invoice.paper ? pdfName(invoice) : 'Erased after its retention time'),
    },
    rows: invoices,
    days: ['Date'],
    plainNumbers: ['VAT rate'],
  })

/** The costs that were paid in the period for departures that start outside it. */
async function paidForOthers(payload: Payload, { from, to }: Period, margins: Margin[]) {
  const paid = await costsWhere(payload, {
    paidDate: { greater_than_equal: from, less_than_equal: to },
    departure: { not_in: margins.map(({ id }) => id) },
  })
  const departures = await departuresWhere(payload, {
    id: { in: paid.map(({ departure }) => idOf(departure)) },
  })
  const ids = new Set(paid.map(({ id }) => id))
  return (await marginsOf(payload, departures)).map((margin) => ({
    ...margin,
    costs: margin.costs.filter(({ cost }) => ids.has(cost.id)),
  }))
}

const costRows = (margins: Margin[], isInMargins: boolean) =>
  margins.flatMap((departure) => departure.costs.map((row) => ({ ...row, departure, isInMargins })))

const costsSheet = (rows: ReturnType<typeof costRows>) =>
  sheetOf({
    name: 'Costs',
    columns: {
      Tour: ({ departure }) => departure.tour.title,
      'Departure date': ({ departure }) => departure.startDate,
      'For what': ({ cost }) => cost.name,
      Supplier: ({ cost }) => cost.supplier,
      Kind: ({ cost }) => costBases[cost.per],
      Travellers: ({ departure }) => departure.travellers,
      Currency: ({ cost }) => cost.currency,
      Planned: ({ cost }) => units(cost.plannedCents),
      Rate: ({ cost }) => cost.rate,
      Actual: ({ cost }) => units(cost.actualCents),
      'Actual rate': ({ cost }) =>
        cost.actualCents == null ? null : (cost.actualRate ?? cost.rate),
      'Planned in euros': ({ plannedCents }) => units(plannedCents),
      'Actual in euros': ({ actualCents }) => units(actualCents),
      'In the Margins sheet': ({ countedCents, isInMargins }) =>
        units(isInMargins ? countedCents : null),
      'Due on': ({ cost }) => cost.dueDate,
      'Paid on': ({ cost }) => cost.paidDate,
    },
    rows,
    days: ['Departure date', 'Due on', 'Paid on'],
    plainNumbers: ['Travellers', 'Rate', 'Actual rate'],
  })

const marginsSheet = (rows: Margin[]) =>
  sheetOf({
    name: 'Margins',
    columns: {
      Tour: ({ tour }) => tour.title,
      'Departure date': ({ startDate }) => startDate,
      'Last day': ({ endDate }) => endDate,
      Cancelled: ({ isCancelled }) => (isCancelled ? 'Yes' : 'No'),
      Travellers: ({ travellers }) => travellers,
      Revenue: ({ revenueCents }) => units(revenueCents),
      Costs: ({ costCents }) => units(costCents),
      Fees: ({ feeCents }) => units(feeCents),
      'Ad spend': ({ adSpendCents }) => units(adSpendCents),
      Margin: ({ marginCents }) => units(marginCents),
      'Paid so far': ({ paidCents }) => units(paidCents),
      'Fees not known yet': ({ unknownFees }) => unknownFees,
    },
    rows,
    days: ['Departure date', 'Last day'],
    plainNumbers: ['Travellers', 'Fees not known yet'],
  })

export async function costAndMarginSheets(payload: Payload, period: Period) {
  const margins = await marginsDuring(payload, period)
  const others = await paidForOthers(payload, period, margins)
  return [
    await costsSheet([...costRows(margins, true), ...costRows(others, false)]),
    await marginsSheet(margins),
  ]
}
