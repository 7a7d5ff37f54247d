import type { PayloadRequest } from 'payload'
import { modelOf, type Stored } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

/** Puts back an invoice that was issued after the backup. Says whether it was missing. */
export async function restoreInvoice(req: PayloadRequest, invoice: Stored<'invoices'>) {
  const invoices = modelOf(req.payload, 'invoices').collection
  const options = await inSession(req)
  if (await invoices.findOne({ number: invoice.number }, options)) return false
  await invoices.insertMany([invoice], options)
  return true
}
