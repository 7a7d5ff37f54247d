import type { UIFieldServerProps } from 'payload'
import { titleOf } from '@/features/sales/invoices/labels'
import { invoiceLinesOf } from '@/features/sales/invoices/rules'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { RowsTable } from '../bookings/rows-table'
import { Facts } from '../panels/facts'
import { LinkButton } from '../panels/link-button'
import { recordLink } from '../records/parts'
import '../bookings/booking.css'

export async function InvoiceOverview({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const invoice = await findOrRefuse(req, 'invoices', id)
  const { billing, refersTo, refersToNumber, totalCents, taxCents } = invoice
  const lines = invoiceLinesOf(invoice).map(({ label, amountCents }) => ({
    label,
    value: formatEuros(amountCents),
  }))
  return (
    <div className="ct-stack ct-record ct-narrow">
      <h2>
        {titleOf(invoice)} {billing?.name && `for ${billing.name}`}
      </h2>
      <Facts
        facts={{
          Date: formatDay(invoice.issueDate),
          Booking: recordLink('bookings', idOf(invoice.booking), invoice.bookingReference),
          Service: invoice.service,
          ...(refersToNumber && {
            'Refers to': recordLink('invoices', idOf(refersTo), refersToNumber),
          }),
          'Kept until': formatDay(invoice.keptThrough),
        }}
      />
      <RowsTable
        caption="Lines"
        rows={[
          ...lines,
          { label: 'Total', value: formatEuros(totalCents), isTotal: true },
          ...(taxCents ? [{ label: 'Of which VAT', value: formatEuros(taxCents) }] : []),
        ]}
      />
      {invoice.paper ? (
        <div className="ct-row">
          <LinkButton label="Download the PDF" href={`/api/invoices/${id}/pdf`} download />
        </div>
      ) : (
        <p className="ct-muted">Its retention time is over, and its text is erased.</p>
      )}
    </div>
  )
}
