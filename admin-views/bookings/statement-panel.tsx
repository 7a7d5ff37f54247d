import { Link } from '@payloadcms/ui'
import { dayPaid } from '@/features/sales/ledger/entries'
import { entryKinds, formatAmount, paymentMethods } from '@/features/sales/ledger/labels'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { statementParts } from '@/features/sales/statement/rows'
import { statementOf } from '@/features/sales/statement/statement'
import { formatDay } from '@/lib/base/day'
import type { Booking, Payment } from '@/payload-types'
import { Panel } from '../panels/panel'
import { RowsTable, type Row } from './rows-table'

const entryRow = (booking: Booking, entry: Payment): Row => ({
  label: (
    <>
      <Link href={`/admin/collections/payments/${entry.id}`} prefetch={false}>
        {entryKinds[entry.kind]}
      </Link>
      , {formatDay(dayPaid(entry))}
      <span className="ct-line ct-muted">
        {[paymentMethods[entry.provider], formerPayerOf(booking, entry)?.name, entry.note]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </>
  ),
  value: formatAmount(entry),
})

const asRow = ([label, value]: [string, string]): Row => ({ label, value })

/** The booker's statement, with the ledger's own entries and their notes. */
export function StatementPanel({ booking, entries }: { booking: Booking; entries: Payment[] }) {
  const { price, paid, due } = statementParts(statementOf(booking), { ...booking, movements: [] })
  const movements = entries
    .toSorted((a, b) => a.paidAt.localeCompare(b.paidAt))
    .map((entry) => entryRow(booking, entry))
  return (
    <Panel title="Statement">
      <RowsTable
        caption="Price"
        rows={price.map((row, index) => ({ ...asRow(row), isTotal: index === price.length - 1 }))}
      />
      <RowsTable caption="Payments" rows={[...movements, ...paid.map(asRow)]} />
      <RowsTable caption="Still to pay" rows={due.map(asRow)} />
    </Panel>
  )
}
