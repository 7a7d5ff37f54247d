import type { DefaultServerCellComponentProps } from 'payload'
import { formatAmount } from '@/features/office/books/cost-rules'
import type { EntryRow } from '@/features/office/books/entry-rows'
import { formatCents } from '@/lib/base/money'

/** Without a sign, because the currency has a column of its own. */
export const AmountCell = ({ cellData }: DefaultServerCellComponentProps) => (
  <span>{typeof cellData === 'number' ? formatCents(cellData, '') : '–'}</span>
)

export function feeText({ entry, fee }: EntryRow) {
  if (!fee) return '–'
  const { amountCents, chargedAmount, chargedCurrency } = fee
  const known = amountCents == null ? 'Not known yet' : formatAmount(amountCents, entry.currency)
  return chargedAmount && chargedCurrency
    ? `${known} (${formatAmount(chargedAmount * 100, chargedCurrency)})`
    : known
}
