import { Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { billingOf } from '@/features/sales/bookings/billing'
import { contractsOf } from '@/features/sales/contracts/queries'
import { whyNotInvoiceable } from '@/features/sales/invoices/issue-invoice'
import { titleOf } from '@/features/sales/invoices/labels'
import { holderOf, invoicesOf } from '@/features/sales/invoices/queries'
import { invoicedCents, standingFor } from '@/features/sales/invoices/rules'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { totalCents } from '@/features/sales/statement/lines'
import { formatDay } from '@/lib/base/day'
import { ERASED } from '@/lib/cms/erase'
import { formatEuros } from '@/lib/base/money'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Invoice } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import type { Input } from '../panels/inputs'
import { Panel } from '../panels/panel'
import { takesMail } from './amendments/situation'
import { KeepFresh } from './keep-fresh'

function billingInputs(booking: Booking): Input[] {
  const { name = booking.name, address, country, taxId, reference } = billingOf(booking) ?? {}
  return [
    { name: 'name', label: 'Person or company', type: 'text', required: true, initial: name },
    { name: 'address', label: 'Billing address', type: 'lines', required: true, initial: address },
    { name: 'country', label: 'Country', type: 'text', initial: country },
    { name: 'taxId', label: 'VAT or tax number', type: 'text', initial: taxId },
    {
      name: 'reference',
      label: 'Order number or e-invoice code',
      type: 'text',
      initial: reference,
    },
  ]
}

function InvoiceActions({ booking, invoices }: { booking: Booking; invoices: Invoice[] }) {
  const [original] = standingFor(invoices, holderOf(booking))
  const cents = totalCents(booking) - invoicedCents(invoices)
  const obstacle = whyNotInvoiceable(booking)
  if (obstacle) return cents !== 0 && <p className="ct-muted">No invoice now: {obstacle}</p>
  const path = `/api/bookings/${booking.id}`
  const mailed = takesMail(booking) ? ' It is mailed to the booker.' : ''
  const form = { inputs: billingInputs(booking), nestUnder: 'billing' }
  const issue = { ...form, path: `${path}/invoice`, sendsKey: true }
  const fixed = { revision: booking.revision }
  if (original)
    return (
      <>
        {cents !== 0 && !booking.needsInvoiceCheck && (
          <ActionButton
            label={cents > 0 ? 'Issue a further invoice' : 'Issue a credit note'}
            path={issue.path}
            body={fixed}
            question={`It is for ${formatEuros(Math.abs(cents))}, and can never be changed.${mailed}`}
          />
        )}
        {totalCents(booking) > 0 && (
          <ActionForm
            {...issue}
            label="Replace the invoice"
            fixed={{ ...fixed, replace: true }}
            question={`A credit note cancels ${original.number}, and a new invoice takes its place.${mailed}`}
          />
        )}
      </>
    )
  return (
    cents > 0 && (
      <>
        <ActionForm
          {...issue}
          label="Issue an invoice"
          fixed={fixed}
          question={`It is for ${formatEuros(cents)}, and can never be changed.${mailed}`}
        />
        <ActionForm {...form} label="Save billing details" fixed={fixed} path={`${path}/billing`} />
      </>
    )
  )
}

export async function PapersPanel({ req, booking }: { req: PayloadRequest; booking: Booking }) {
  const contracts = await contractsOf(req, booking.id)
  const invoices = await invoicesOf(req, booking.id)
  const after = contracts.at(-1)?.version ?? 0
  const texts = after
    ? 'It has the booker’s name and your company as they are now, and the same tour and terms.'
    : 'It has the tour and the terms as they are today, which may not be what the traveller accepted.'
  return (
    <Panel title="Contract and invoices">
      {booking.needsInvoiceCheck && <KeepFresh />}
      <ul className="ct-party">
        {contracts.toReversed().map((contract) => {
          const { name } = formerPayerOf(booking, contract) ?? booking
          const title = `Contract, version ${contract.version}`
          return (
            <li key={contract.id}>
              {name === ERASED ? title : <a href={`/api/contracts/${contract.id}/pdf`}>{title}</a>}
              <span className="ct-line ct-muted">
                {formatDay(operatorDay(new Date(contract.issuedAt)))} · {name}
              </span>
            </li>
          )
        })}
        {invoices.map((invoice) => (
          <li key={invoice.id}>
            <Link href={`/admin/collections/invoices/${invoice.id}`} prefetch={false}>
              {titleOf(invoice)} {invoice.number}
            </Link>
            <span className="ct-line ct-muted">
              {[
                formatDay(invoice.issueDate),
                formatEuros(invoice.totalCents),
                invoice.billing?.name,
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </li>
        ))}
      </ul>
      {booking.status !== 'confirmed' && !booking.confirmedAt && (
        <p className="ct-muted">The contract is made when the booking is confirmed.</p>
      )}
      <div className="ct-row">
        {booking.status === 'confirmed' && !booking.isErased && (
          <ActionButton
            label={after ? 'Issue a new version' : 'Issue a contract'}
            body={{ after }}
            path={`/api/bookings/${booking.id}/issue-contract`}
            question={`${texts}${takesMail(booking) ? ' It is mailed to the booker.' : ''}`}
          />
        )}
        <InvoiceActions {...{ booking, invoices }} />
      </div>
    </Panel>
  )
}
