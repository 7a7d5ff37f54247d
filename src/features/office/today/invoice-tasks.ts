import type { PayloadRequest } from 'payload'
import { billingOf } from '@/features/sales/bookings/billing'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { isDueByItself } from '@/features/sales/invoices/follow-bookings'
import { whyNotReady } from '@/features/sales/invoices/issue-document'
import { seriesToConfirm } from '@/features/sales/invoices/series'
import { totalCents } from '@/features/sales/statement/lines'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { bookingTasks } from './task-list'

/** Invoices that someone has asked for or that are due, and that nothing will issue by itself. */
export async function invoiceTasks(req: PayloadRequest, coming: Booking[]) {
  const { payload } = req
  const settings = await payload.findGlobal({ slug: 'invoice-settings', req })
  const notReady = whyNotReady(await payload.findGlobal({ slug: 'site', depth: 0, req }), settings)
  const waitsForNumbers = (await seriesToConfirm(req)).length > 0
  const others = await bookingsWhere(req, {
    or: [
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
      return 'It is invoiced, and its hold has lapsed. Renew it, or cancel it for a credit note.'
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

  const all = new Map([...others, ...coming].map((booking) => [booking.id, booking]))
  return bookingTasks('Invoices to issue', [...all.values()].filter(whatIsNeeded), whatIsNeeded)
}
