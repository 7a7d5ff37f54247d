import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { audit } from '@/features/platform/audit/record'
import { companyOf } from '@/features/platform/company/company'
import { paperAttachment } from '@/features/platform/mail/queue-mail'
import { billingOf } from '@/features/sales/bookings/billing'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { receiptParts, tripOf } from '@/features/sales/bookings/describe'
import { isKnownToBooker } from '@/features/sales/bookings/rules'
import { transferRows } from '@/features/sales/payments/transfer-rows'
import { linesOf } from '@/features/sales/statement/lines'
import { statementParts } from '@/features/sales/statement/rows'
import { statementOf } from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { formatEuros, sumOf } from '@/lib/base/money'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Invoice, InvoiceSetting, Site } from '@/payload-types'
import { MARGIN_WORDING, titleOf } from './labels'
import { holderOf } from './queries'
import { invoicedCents, vatIn, type Planned } from './rules'
import { numberIn, seriesFor, takeNumber } from './series'
import { writeInvoice, type Draft } from './write-paper'

/** An invoice cannot be changed, so a real one waits until the owner has said these things. */
export function whyNotReady(site: Site, { tax }: InvoiceSetting) {
  const { legalName, address } = companyOf(site)
  if (!legalName || !address)
    return 'The owner must first enter the company’s legal name and address, under Settings → Business details.'
  return tax ? undefined : 'The owner must first choose the tax, under Settings → Invoicing.'
}

export const tripKey = ({ departure }: Booking, { startDate, endDate }: Trip) =>
  `${idOf(departure)} ${startDate} ${endDate}`

/** Whom a new invoice is to, what it is for, and its tax. What refers to it later keeps these. */
function termsOfNew(booking: Booking, trip: Trip, settings: InvoiceSetting) {
  const tax = settings.tax ?? 'none'
  const wording = tax === 'margin-scheme' ? MARGIN_WORDING : undefined
  return {
    billing: billingOf(booking),
    service: `${trip.title}, ${trip.dates}`,
    trip: tripKey(booking, trip),
    email: booking.email,
    holder: holderOf(booking),
    tax,
    vatPercent: tax === 'vat' ? settings.vatPercent : undefined,
    taxNote: settings.taxNote?.trim() || wording,
    isProForma: Boolean(settings.isProForma),
  }
}

async function paymentRows(req: PayloadRequest, booking: Booking, { kind }: Draft) {
  if (kind === 'credit-note') return { paid: [], bank: [] }
  // An earlier holder's payments are named on a receipt, but must not stay on another's invoice.
  const { paid, due } = holderOf(booking)
    ? statementParts(statementOf(booking), booking)
    : await receiptParts(req, booking)
  const bank = due.length ? await transferRows(req, booking, 0) : []
  return { paid: [...paid, ...due], bank: bank.filter(([label]) => label !== 'Amount') }
}

/** Numbers, stores and mails one invoice or credit note. Call it in the booking's transaction. */
export async function issueDocument(
  req: PayloadRequest,
  booking: Booking,
  { lines, follows, isCancellation }: Planned<Invoice>,
  requestKey?: string,
) {
  const { payload } = req
  const site = await payload.findGlobal({ slug: 'site', depth: 0, req })
  const settings = await payload.findGlobal({ slug: 'invoice-settings', req })
  const obstacle = booking.mode === 'live' && whyNotReady(site, settings)
  if (obstacle) throw new Refusal(409, obstacle, { code: 'invoicing-not-set-up' })

  const [original] = follows
  const { billing, email, holder, tax, vatPercent, taxNote, isProForma, service, trip } =
    original ?? termsOfNew(booking, await tripOf(req, booking), settings)
  const issuedAt = now()
  const issueDate = operatorDay(issuedAt)
  const series = seriesFor({ mode: booking.mode, prefix: settings.prefix, isProForma }, issueDate)
  const sequence = await takeNumber(req, series)
  const totalCents = sumOf(lines)
  const taxSoFar = follows.reduce((sum, { taxCents }) => sum + taxCents, 0)
  const draft: Draft = {
    ...{ series, sequence, issueDate, totalCents, lines, isCancellation, requestKey },
    ...{ billing, email, holder, tax, vatPercent, taxNote, isProForma, service, trip },
    number: numberIn(series, sequence),
    kind: totalCents < 0 || isCancellation ? 'credit-note' : 'invoice',
    // Worked out on the running total, so that crediting everything leaves no cent of tax behind.
    taxCents: vatIn(invoicedCents(follows) + totalCents, vatPercent ?? 0) - taxSoFar,
    booking: booking.id,
    bookingReference: booking.reference,
    refersTo: original?.id,
    refersToNumber: original?.number,
    lineCount: linesOf(booking).length,
    keptThrough: `${Number(issueDate.slice(0, 4)) + settings.keptYears}-12-31`,
    mode: booking.mode,
  }
  const payment = await paymentRows(req, booking, draft)
  const paper = writeInvoice(draft, { site, issuedAt, original, payment, note: settings.note })
  const invoice = await payload.create({
    collection: 'invoices',
    data: { ...draft, paper },
    depth: 0,
    req,
  })

  const document = `${titleOf(draft)} ${draft.number}`
  const summary = `${document} of ${formatEuros(totalCents)} on booking ${booking.reference}`
  await audit(req, { action: 'invoice', summary, record: booking.id })
  if (holder === holderOf(booking) && isKnownToBooker(booking)) {
    const values = { document, amount: formatEuros(Math.abs(totalCents)) }
    await mailBooker(req, booking, 'invoiceIssued', values, [paperAttachment(paper)])
  }
  return invoice
}
