import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { billingOf, type Billing } from '@/features/sales/bookings/billing'
import { withoutMail } from '@/features/sales/bookings/booking-mail'
import { stateAt } from '@/features/sales/bookings/rules'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { noteInvoiced } from '@/features/sales/bookings/store'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import type { Booking, Invoice } from '@/payload-types'
import { issueDocument } from './issue-document'
import { holderOf, invoicesOf } from './queries'
import { cancellationOf, documentsDue, invoicedCents, standingFor } from './rules'

/** Invoices share a counter, so they wait for each other rather than collide. */
export const whileInvoicing = <T>(
  req: PayloadRequest,
  id: unknown,
  work: (booking: Booking) => Promise<T>,
) => withLock('invoices', () => withBooking(req, id, work))

export type InvoiceRequest = {
  billing?: Billing | null
  /** Cancels the standing invoice with a credit note, and issues a new one. */
  replace?: boolean | null
  key?: string
  revision?: number | null
  mail?: boolean | null
}

export function whyNotInvoiceable(booking: Booking) {
  if (booking.isErased) return 'This booking has been erased.'
  if (!countsHere(booking.mode)) return 'This booking was a trial.'
  if (stateAt(booking, now()) === 'expired') return 'Its hold has lapsed. Renew it first.'
  return booking.proposedRefundCents
    ? 'A refund waits for the owner, and may still change the total.'
    : undefined
}

const isMadeOutTo = (invoice: Invoice, billing: Billing) =>
  isDeepStrictEqual(billingOf(invoice), billing)

async function issue(req: PayloadRequest, stored: Booking, request: InvoiceRequest) {
  const { billing, replace, key, revision } = request
  const docs = await invoicesOf(req, stored.id)
  const repeated = key ? docs.findLast(({ requestKey }) => requestKey === key) : undefined
  if (repeated && billing && !isMadeOutTo(repeated, billing))
    throw new Refusal(409, 'This form was already sent with other details. Reload the page.')
  if (repeated) return { invoice: repeated, isNew: true }

  const obstacle = whyNotInvoiceable(stored)
  if (obstacle) throw new Refusal(409, obstacle)
  if ((revision ?? stored.revision) !== stored.revision)
    throw new Refusal(409, 'The booking has changed since you looked, so nothing was issued.', {
      code: 'booking-changed',
    })
  const holder = holderOf(stored)
  const standing = standingFor(docs, holder)
  const [original] = standing
  if (original && billing && !replace && !isMadeOutTo(original, billing))
    throw new Refusal(
      409,
      `${original.number} is made out with other details. To change them, replace it.`,
    )

  const booking = billing ? await saveBooking(req, stored, { billing }) : stored
  const before = docs.length
  if (original && replace) docs.push(await issueDocument(req, booking, cancellationOf(standing)))
  const due = documentsDue(booking, holder, docs)
  for (const planned of due) docs.push(await issueDocument(req, booking, planned, key))
  const invoice = docs.at(-1)
  if (!invoice || (!due.length && (replace || !original)))
    throw new Refusal(409, 'This booking has nothing to invoice.')
  await noteInvoiced(req, booking.id, invoicedCents(docs))
  return { invoice, isNew: docs.length > before }
}

/** Invoices what a booking's statement has and its invoices lack. With nothing new, it returns the latest. */
export const issueInvoice = (req: PayloadRequest, id: unknown, request: InvoiceRequest) =>
  whileInvoicing(req, id, (booking) =>
    request.mail === false
      ? withoutMail(req, () => issue(req, booking, request))
      : issue(req, booking, request),
  )

/** Once they are on an invoice, details change only by replacing that invoice. */
export const saveBilling = (req: PayloadRequest, id: unknown, billing: Billing) =>
  withBooking(req, id, async (booking) => {
    if (booking.isErased) throw new Refusal(409, 'This booking has been erased.')
    const [original] = standingFor(await invoicesOf(req, booking.id), holderOf(booking))
    if (original && !isMadeOutTo(original, billing))
      throw new Refusal(
        409,
        `${original.number} has been issued, so these details can only change with a new invoice.`,
      )
    await saveBooking(req, booking, { billing })
  })
