import type { PayloadRequest } from 'payload'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import { noteInvoiced } from '@/features/sales/bookings/store'
import { invoicesOf } from '@/features/sales/invoices/queries'
import { invoicedCents } from '@/features/sales/invoices/rules'
import { noteNumberUsed } from '@/features/sales/invoices/series'
import { restoreInvoice } from '@/features/sales/invoices/store'
import { count } from '@/lib/base/words'
import type { Stored } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'

/** An invoice has been sent and must be kept, so a restore does not take it back. */
export async function carryInvoices(req: PayloadRequest, replaced: Replaced) {
  let carried = 0
  for (const invoice of await replaced<Stored<'invoices'>>('invoices')) {
    const booking = String(invoice.booking)
    const wasMissing = await inTransaction(req, async () => {
      if (!(await restoreInvoice(req, invoice))) return false
      await noteNumberUsed(req, invoice.series, invoice.sequence)
      await noteInvoiced(req, booking, invoicedCents(await invoicesOf(req, booking)))
      return true
    })
    if (wasMissing) carried++
  }
  return carried
    ? [
        `${count(carried, 'invoice or credit note', 'invoices or credit notes')} from after the backup ${carried === 1 ? 'stays' : 'stay'} issued.`,
      ]
    : []
}
