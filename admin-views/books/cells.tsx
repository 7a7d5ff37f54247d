import type { DefaultServerCellComponentProps, UIFieldServerProps } from 'payload'
import { formatAmount } from '@/features/office/books/cost-rules'
import { entryRows, type EntryRow } from '@/features/office/books/entry-rows'
import { formatCents } from '@/lib/base/money'
import { hasRole } from '@/lib/cms/access'
import { Facts } from '../panels/facts'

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

export async function EntryFee({ id, req }: UIFieldServerProps) {
  if (!id || !hasRole(req.user, 'owner')) return null
  const [row] = await entryRows(req.payload, [String(id)])
  return row?.fee ? (
    <div className="field-type">
      <Facts facts={{ 'Provider’s fee': feeText(row) }} />
    </div>
  ) : null
}
