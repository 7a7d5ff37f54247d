import type { Field } from 'payload'
import { z } from 'zod'
import { linesOf } from '@/features/sales/statement/lines'
import { optionalLine, requiredLine, requiredText } from '@/lib/base/input'
import { personal } from '@/lib/cms/privacy'
import type { Booking } from '@/payload-types'

/** Whom an invoice is made out to: a person or a company. */
export const billingSchema = z.object(
  {
    name: requiredLine('The name on the invoice', 200),
    address: requiredText('The billing address', 500),
    country: optionalLine('The country', 100),
    taxId: optionalLine('The VAT or tax number', 60),
    reference: optionalLine('The buyer’s reference', 100),
  },
  'Give the name and address for the invoice (billing).',
)

export type Billing = z.output<typeof billingSchema>

export const NO_BILLING = { name: null, address: null, country: null, taxId: null, reference: null }

export const billingField: Field = personal({
  name: 'billing',
  type: 'group',
  fields: Object.keys(NO_BILLING).map((name) => personal({ name, type: 'text' })),
})

export function billingOf({ billing }: Pick<Booking, 'billing'>): Billing | undefined {
  const parsed = billingSchema.safeParse(billing)
  return parsed.success ? parsed.data : undefined
}

const affectsInvoices = (booking: Booking) =>
  JSON.stringify([
    linesOf(booking).length,
    booking.status,
    booking.departure,
    booking.formerDates ?? null,
    booking.dueCents,
    booking.proposedRefundCents ?? 0,
    billingOf(booking),
  ])

/** Marks a change after which a job must see whether an invoice or a credit note is due. */
export function invoiceCheck(before: Booking, after: Booking) {
  const isInvoiceable = after.invoicedCents != null || (after.confirmedAt && after.billing?.name)
  return isInvoiceable && affectsInvoices(before) !== affectsInvoices(after)
    ? { needsInvoiceCheck: true }
    : undefined
}
