import { statementParts } from '@/features/sales/statement/rows'
import { plansOf, type PaymentTerms, type Priced } from '@/features/trips/quotes/price'
import type { Day } from '@/lib/base/day'
import { RowsTable } from '../bookings/rows-table'
import '../bookings/booking.css'

type Props = { priced: Priced; terms: PaymentTerms; today: Day }

/** The statement that the client gets if they accept on that day. */
export function PriceTable({ priced, terms, today }: Props) {
  const [plan] = plansOf(priced, terms, today)
  if (!plan) return null
  const { price, due } = statementParts(plan.statement, { ...plan, status: 'held' })
  const isTotal = (index: number) => index === price.length - 1
  return (
    <>
      <RowsTable
        caption="Price"
        rows={price.map(([label, value], index) => ({ label, value, isTotal: isTotal(index) }))}
      />
      <RowsTable caption="Payments" rows={due.map(([label, value]) => ({ label, value }))} />
    </>
  )
}
