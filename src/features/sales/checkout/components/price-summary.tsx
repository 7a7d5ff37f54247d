import { statementParts } from '@/features/sales/statement/rows'
import type { Statement } from '@/features/sales/statement/statement'
import { Rows, type Row } from '@/ui/rows'

type Props = { statement: Statement; firstPaymentCents: number; trip: Row[] }

export function PriceSummary({ statement, firstPaymentCents, trip }: Props) {
  const { price, paid, due } = statementParts(statement, { status: 'held', firstPaymentCents })
  const above = [...trip, ...price, ...paid]
  return <Rows strong={above.length} rows={[...above, ...due]} />
}
