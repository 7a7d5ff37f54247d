import { Link } from '@payloadcms/ui'
import { dayPaid } from '@/features/sales/ledger/entries'
import { entryKinds, formatAmount, paymentMethods } from '@/features/sales/ledger/labels'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { sharePayerName } from '@/features/sales/ledger/shares'
import { statementParts } from '@/features/sales/statement/rows'
import { statementOf } from '@/features/sales/statement/statement'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Payment, PaymentAttempt } from '@/payload-types'
import { Figures, listWhere } from '../panels/figures'
import { Panel } from '../panels/panel'
import { RowsTable, type Row } from './rows-table'

type Props = { booking: Booking; entries: Payment[]; shares: PaymentAttempt[] }

function otherPayer({ booking, shares }: Props, entry: Payment) {
  const attempt = shares.find(({ id }) => id === idOf(entry.attempt))
  return sharePayerName(booking, attempt) ?? formerPayerOf(booking, entry)?.name
}

const entryRow = (entry: Payment, payer: string | undefined): Row => ({
  label: (
    <>
      <Link href={`/admin/collections/payments/${entry.id}`} prefetch={false}>
        {entryKinds[entry.kind]}
      </Link>
      , {formatDay(dayPaid(entry))}
      <span className="ct-line ct-muted">
        {[paymentMethods[entry.provider], payer, entry.note].filter(Boolean).join(' · ')}
      </span>
    </>
  ),
  value: formatAmount(entry),
})

const asRow = ([label, value]: [string, string]): Row => ({ label, value })

function MoneyFigures({ booking }: { booking: Booking }) {
  const { paidCents, dueCents, refundingCents } = statementOf(booking)
  const href = listWhere('payments', 'booking', booking.id)
  const refunding = {
    label: 'Being refunded',
    value: formatEuros(refundingCents),
    href: listWhere('refunds', 'booking', booking.id),
  }
  return (
    <Figures
      figures={[
        { label: 'Paid', value: formatEuros(paidCents), href },
        { label: 'Due', value: formatEuros(dueCents), href },
        ...(refundingCents ? [refunding] : []),
      ]}
    />
  )
}

/** The booker's statement, with the ledger's own entries and their notes. */
export function StatementPanel(props: Props) {
  const { booking, entries } = props
  const { price, paid, due } = statementParts(statementOf(booking), { ...booking, movements: [] })
  const movements = entries
    .toSorted((a, b) => a.paidAt.localeCompare(b.paidAt))
    .map((entry) => entryRow(entry, otherPayer(props, entry)))
  return (
    <Panel title="Statement">
      <MoneyFigures booking={booking} />
      <RowsTable
        caption="Price"
        rows={price.map((row, index) => ({ ...asRow(row), isTotal: index === price.length - 1 }))}
      />
      <RowsTable caption="Payments" rows={[...movements, ...paid.map(asRow)]} />
      <RowsTable caption="Still to pay" rows={due.map(asRow)} />
    </Panel>
  )
}
