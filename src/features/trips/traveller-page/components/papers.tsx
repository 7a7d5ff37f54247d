import { billingOf } from '@/features/sales/bookings/billing'
import { contractsOfHolder } from '@/features/sales/contracts/queries'
import { titleOf } from '@/features/sales/invoices/labels'
import { holderOf, invoicesOfHolder } from '@/features/sales/invoices/queries'
import { standingFor } from '@/features/sales/invoices/rules'
import { totalCents } from '@/features/sales/statement/lines'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { operatorDay } from '@/lib/env/operator-day'
import { Accordion } from '@/ui/accordion'
import { BillingForm } from './billing-form'
import type { SectionProps } from './sections'

export async function Papers({ req, booking, token }: SectionProps) {
  const contracts = await contractsOfHolder(req, booking)
  const invoices = await invoicesOfHolder(req, booking)
  const papers = [
    ...contracts.toReversed().map(({ id, version, issuedAt }, index) => ({
      id,
      name: `Contract, version ${version}`,
      detail: `${index ? 'Replaced · ' : ''}${formatDay(operatorDay(new Date(issuedAt)))}`,
    })),
    ...invoices.map((invoice) => ({
      id: invoice.id,
      name: `${titleOf(invoice)} ${invoice.number}`,
      detail: `${formatEuros(invoice.totalCents)} · ${formatDay(invoice.issueDate)}`,
    })),
  ]
  const billing = billingOf(booking)
  const isInvoiced = standingFor(invoices, holderOf(booking)).length > 0
  return (
    <>
      {papers.length > 0 && (
        <ul className="papers">
          {papers.map(({ id, name, detail }) => (
            <li key={id}>
              <a href={`/api/my-booking/paper?token=${token}&id=${id}`} download>
                {name} (PDF)
              </a>
              <span className="small">{detail}</span>
            </li>
          ))}
        </ul>
      )}
      {isInvoiced && (
        <p className="small">If an invoice has a mistake in it, please write to us.</p>
      )}
      {!isInvoiced && totalCents(booking) > (booking.invoicedCents ?? 0) && (
        <Accordion
          items={[
            {
              title: billing ? 'Billing details: your invoice is to come' : 'Need an invoice?',
              body: <BillingForm {...{ token, billing }} />,
            },
          ]}
        />
      )}
    </>
  )
}
