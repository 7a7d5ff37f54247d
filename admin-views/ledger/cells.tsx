import type { DefaultServerCellComponentProps } from 'payload'
import { dayPaid } from '@/features/sales/ledger/entries'
import { payerName } from '@/features/sales/ledger/payers'
import { formatDay } from '@/lib/base/day'
import { idOf } from '@/lib/cms/relation'
import type { Payment } from '@/payload-types'

/** Without a time, because a payment that staff dated back has none. */
export const DayPaidCell = ({ cellData }: DefaultServerCellComponentProps) =>
  cellData ? formatDay(dayPaid({ paidAt: cellData })) : null

export async function PayerCell({ payload, rowData }: DefaultServerCellComponentProps) {
  // Payload also renders a `ui` field's cell for the edit form, where there is no row.
  if (!rowData) return null
  // The row has only the columns that are shown.
  const entry: Payment = await payload.findByID({
    collection: 'payments',
    id: rowData.id,
    depth: 0,
  })
  const id = idOf(entry.booking)
  const booking =
    id && (await payload.findByID({ collection: 'bookings', id, depth: 0, disableErrors: true }))
  return booking ? payerName(booking, entry) : null
}
