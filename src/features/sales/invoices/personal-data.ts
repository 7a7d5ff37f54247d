import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { formatDay } from '@/lib/base/day'
import { personalFields } from '@/lib/cms/declared-fields'
import { eraseFields, holdingAnyOf } from '@/lib/cms/erase'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import { operatorDay } from '@/lib/env/operator-day'
import type { Invoice } from '@/payload-types'
import { titleOf } from './labels'
import { invoicesOfHolder } from './queries'

/** A booking may have had no address when it was invoiced. */
async function invoicesTo(req: PayloadRequest, email: string) {
  const where = { email: { equals: email } }
  const found = await wholeRecords(req, 'invoices', where)
  for (const booking of await wholeRecords(req, 'bookings', where))
    found.push(...(await invoicesOfHolder(req, booking)).filter((invoice) => !invoice.email))
  return found
}

export const whyInvoicesStay = (invoices: Invoice[]) =>
  invoices
    .filter(({ paper }) => paper)
    .map(
      (invoice) =>
        `${titleOf(invoice)} ${invoice.number} stays, with its name and address, until its retention time ends on ${formatDay(invoice.keptThrough)}. They are then erased by themselves.`,
    )

export const invoiceRecords: PersonalData = {
  label: 'Invoices',
  collection: 'invoices',
  find: invoicesTo,
  erase: async (req, email) => whyInvoicesStay(await invoicesTo(req, email)),
}

/** Erases the buyer and the text. The number and the amounts stay, so the series has no gap. */
export async function eraseOldInvoices(payload: Payload) {
  const fields = personalFields(payload.collections.invoices.config)
  const where = { keptThrough: { $lt: operatorDay() }, ...holdingAnyOf(fields) }
  await eraseFields(await createLocalReq({}, payload), 'invoices', { where, fields })
}
