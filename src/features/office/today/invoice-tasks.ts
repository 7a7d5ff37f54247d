import type { PayloadRequest } from 'payload'
import { billingOf } from '@/features/sales/bookings/billing'
import { bookingsWhere, confirmedFilter } from '@/features/sales/bookings/queries'
import { isDueByItself } from '@/features/sales/invoices/follow-bookings'
import { whyNotReady } from '@/features/sales/invoices/issue-document'
import { seriesToConfirm } from '@/features/sales/invoices/series'
import { totalCents } from '@/features/sales/statement/lines'
import { formatEuros } from '@/lib/base/money'
import { aggregate } from '@/lib/db/model'
import type { Booking, InvoiceSetting } from '@/payload-types'
import { bookingTasks } from './task-list'

/** The confirmed bookings on these departures that differ from their invoices, and may need one. */
async function outOfStep(req: PayloadRequest, departureIds: string[], settings: InvoiceSetting) {
  const rows = await aggregate<Booking & { _id: unknown }>(req.payload, 'bookings', [
    { $match: confirmedFilter(departureIds) },
    {
      $match: {
        $expr: { $ne: [{ $sum: '$lines.amountCents' }, { $ifNull: ['$invoicedCents', 0] }] },
      },
    },
    {
      $project: { invoicedCents: 1, confirmedAt: 1, isImported: 1, dueCents: 1, 'billing.name': 1 },
    },
  ])
  return rows
    .filter((row) => row.invoicedCents != null || row.billing?.name || isDueByItself(row, settings))
    .map(({ _id }) => String(_id))
}

/** Invoices that someone has asked for or that are due, and that nothing will issue by itself. */
export async function invoiceTasks(req: PayloadRequest, comingDepartures: string[]) {
  const { payload } = req
  const settings = await payload.findGlobal({ slug: 'invoice-settings', req })
  const notReady = whyNotReady(await payload.findGlobal({ slug: 'site', depth: 0, req }), settings)
  const waitsForNumbers = (await seriesToConfirm(req)).length > 0
  const bookings = await bookingsWhere(req, {
    or: [
      { id: { in: await outOfStep(req, comingDepartures, settings) } },
      { needsInvoiceCheck: { equals: true } },
      { status: { equals: 'expired' }, invoicedCents: { greater_than: 0 } },
      {
        confirmedAt: { exists: true },
        'billing.name': { exists: true },
        invoicedCents: { exists: false },
      },
    ],
  })

  function whatIsNeeded(booking: Booking) {
    if (booking.status === 'expired' && booking.invoicedCents)
      return 'It is invoiced, and its hold has ended. Renew it, or cancel it for a credit note.'
    const cents = totalCents(booking) - (booking.invoicedCents ?? 0)
    if (!cents || booking.isErased || booking.proposedRefundCents) return ''
    const amount = formatEuros(cents)
    const isDue = booking.invoicedCents != null || isDueByItself(booking, settings)
    if (isDue && booking.needsInvoiceCheck) {
      if (booking.mode === 'live' && notReady) return `${amount}. ${notReady}`
      return waitsForNumbers ? `${amount}. The owner must first confirm the last number used.` : ''
    }
    if (!billingOf(booking)) return isDue ? `${amount}. It waits for the billing details.` : ''
    const isComing = settings.issuing === 'when-paid' && !isDue && !booking.isImported
    return isComing ? '' : `${amount}, for ${booking.billing?.name}`
  }

  return bookingTasks('Invoices to issue', bookings.filter(whatIsNeeded), whatIsNeeded)
}
