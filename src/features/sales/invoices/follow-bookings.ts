import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { openRestore } from '@/features/platform/backup/restore-hold'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { noteInvoiced } from '@/features/sales/bookings/store'
import { answerFor } from '@/lib/base/errors'
import { modelOf } from '@/lib/db/model'
import type { Booking, InvoiceSetting } from '@/payload-types'
import { whileInvoicing } from './issue-invoice'
import { issueWhatIsDue } from './issue-what-is-due'
import { invoicesOf } from './queries'

/** An imported booking may have been invoiced elsewhere, so staff decide about it. */
export function isDueByItself(booking: Booking, { issuing }: InvoiceSetting) {
  if (issuing === 'by-staff' || !booking.confirmedAt || booking.isImported) return false
  return issuing === 'on-confirmation' || (booking.dueCents ?? 0) <= 0
}

async function follow(req: PayloadRequest, booking: Booking) {
  if (!booking.needsInvoiceCheck) return
  const docs = await invoicesOf(req, booking.id)
  const settings = await req.payload.findGlobal({ slug: 'invoice-settings', req })
  // The owner's decision on a refund can change the total again, and marks the booking once more.
  const isSettled = !booking.proposedRefundCents
  if (isSettled && (docs.length || isDueByItself(booking, settings)))
    await issueWhatIsDue(req, booking, docs)
  else await noteInvoiced(req, booking.id, booking.invoicedCents ?? null)
}

/** Issues the automatic invoices, and a credit note or a further invoice after each change. */
export async function followBookings(payload: Payload) {
  const marked = await modelOf(payload, 'bookings')
    .find({ needsInvoiceCheck: true, ...countedFilter('bookings') }, { mode: 1 })
    .sort({ updatedAt: 1 })
    .lean()
  if (!marked.length || (await openRestore(await createLocalReq({}, payload)))) return
  const waiting = new Set<string>()
  for (const { _id, mode } of marked) {
    if (waiting.has(mode)) continue
    const req = await createLocalReq({}, payload)
    await whileInvoicing(req, String(_id), (booking) => follow(req, booking)).catch((err) => {
      // The settings or the series wait for the owner, and Today says so. The booking stays marked.
      if (answerFor(err).status === 409) waiting.add(mode)
      else payload.logger.error({ err, booking: String(_id) }, 'A booking could not be invoiced')
    })
  }
}
