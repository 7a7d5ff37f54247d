import { Link } from '@payloadcms/ui'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { statementParts } from '@/features/sales/statement/rows'
import { statementOf } from '@/features/sales/statement/statement'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Payment } from '@/payload-types'
import { Panel } from '../panels/panel'
import { RowsTable, type Row } from './rows-table'

const entryRow = (entry: Payment): Row => ({
  label: (
    <>
      <Link href={`/admin/collections/payments/${entry.id}`} prefetch={false}>
        {entryKinds[entry.kind]}
      </Link>
      , {formatDay(operatorDay(new Date(entry.createdAt)))}
      <span className="ct-line ct-muted">
        {[paymentMethods[entry.provider], entry.note].filter(Boolean).join(' · ')}
      </span>
    </>
  ),
  value:
    entry.currency === 'eur'
      ? formatEuros(entry.amountCents)
      : `${entry.amountCents / 100} ${entry.currency.toUpperCase()}`,
})

const asRow = ([label, value]: [string, string]): Row => ({ label, value })

/** The booker's statement, with the ledger's own entries and their notes. */
export function StatementPanel({ booking, entries }: { booking: Booking; entries: Payment[] }) {
  const { price, paid, due } = statementParts(statementOf(booking), { ...booking, movements: [] })
  return (
    <Panel title="Statement">
      <RowsTable
        caption="Price"
        rows={price.map((row, index) => ({ ...asRow(row), isTotal: index === price.length - 1 }))}
      />
      <RowsTable caption="Payments" rows={[...entries.map(entryRow), ...paid.map(asRow)]} />
      <RowsTable caption="Still to pay" rows={due.map(asRow)} />
    </Panel>
  )
}
