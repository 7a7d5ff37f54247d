import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { billingOf, type Billing } from '@/features/sales/bookings/billing'
import { withoutMail } from '@/features/sales/bookings/booking-mail'
import { stateAt } from '@/features/sales/bookings/rules'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import type { Booking, Invoice } from '@/payload-types'
import { issueWhatIsDue } from './issue-what-is-due'
import { holderOf, invoicesOf } from './queries'
import { standingFor } from './rules'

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

function requireRevision(booking: Booking, revision: number | null | undefined) {
  if ((revision ?? booking.revision) !== booking.revision)
    throw new Refusal(
      409,
      'The booking or its billing details have changed since you looked, so nothing was done.',
      { code: 'booking-changed' },
    )
}

async function issue(req: PayloadRequest, stored: Booking, request: InvoiceRequest) {
  const { billing, replace, key, revision } = request
  const docs = await invoicesOf(req, stored.id)
  const repeated = key ? docs.findLast(({ requestKey }) => requestKey === key) : undefined
  if (repeated && billing && !isMadeOutTo(repeated, billing))
    throw new Refusal(409, 'This form was already sent with other details. Reload the page.')
  if (repeated) return { invoice: repeated, isNew: true }

  const obstacle = whyNotInvoiceable(stored)
  if (obstacle) throw new Refusal(409, obstacle)
  requireRevision(stored, revision)
  const [original] = standingFor(docs, holderOf(stored))
  if (original && billing && !replace && !isMadeOutTo(original, billing))
    throw new Refusal(
      409,
      `${original.number} is made out with other details. To change them, replace it.`,
    )

  if (!original && !billing && !billingOf(stored))
    throw fieldRefusal('billing', 'Give the name and address for the invoice (billing).')
  const booking = billing ? await saveBooking(req, stored, { billing }) : stored
  const issued = await issueWhatIsDue(req, booking, docs, { replace, key })
  const invoice = issued.at(-1) ?? (original && docs.at(-1))
  if (!invoice || invoice.isCancellation)
    throw new Refusal(409, 'This booking has nothing to invoice.')
  return { invoice, isNew: issued.length > 0 }
}

/** Invoices what a booking's statement has and its invoices lack. With nothing new, it returns the latest. */
export const issueInvoice = (req: PayloadRequest, id: unknown, request: InvoiceRequest) =>
  whileInvoicing(req, id, (booking) =>
    request.mail === false
      ? withoutMail(req, () => issue(req, booking, request))
      : issue(req, booking, request),
  )

/** Once they are on an invoice, details change only by replacing that invoice. */
export const saveBilling = (
  req: PayloadRequest,
  id: unknown,
  billing: Billing,
  revision?: number | null,
) =>
  withBooking(req, id, async (booking) => {
    if (booking.isErased) throw new Refusal(409, 'This booking has been erased.')
    requireRevision(booking, revision)
    const [original] = standingFor(await invoicesOf(req, booking.id), holderOf(booking))
    if (original && !isMadeOutTo(original, billing))
      throw new Refusal(
        409,
        `${original.number} has been issued, so these details can only change with a new invoice.`,
      )
    await saveBooking(req, booking, { billing })
  })
