import { statementParts } from '@/features/sales/statement/rows'
import type { Statement } from '@/features/sales/statement/statement'
import { Rows, type Row } from '@/ui/rows'

export type Price = { statement: Statement; firstPaymentCents: number }

const partsOf = ({ statement, firstPaymentCents }: Price) =>
  statementParts(statement, { status: 'held', firstPaymentCents })

/** Every amount and date that the summary prints, as one text to compare. */
export const asPrinted = (price: Price) => JSON.stringify(partsOf(price))

export function PriceSummary({ trip, ...shown }: Price & { trip: Row[] }) {
  const { price, paid, due } = partsOf(shown)
  const above = [...trip, ...price, ...paid]
  const strong = shown.firstPaymentCents ? above.length : trip.length + price.length - 1
  return <Rows strong={strong} rows={[...above, ...due]} />
}
