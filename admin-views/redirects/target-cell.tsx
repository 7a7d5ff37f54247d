import type { DefaultServerCellComponentProps } from 'payload'
import { currentBook } from '@/features/catalog/redirects/current-book'
import { warningFor } from '@/features/catalog/redirects/rules'
import { Badge } from '../panels/panel'
import './redirects.css'

/** Where a redirect leads, and why it does not work if it does not. */
export async function TargetCell({ payload, rowData }: DefaultServerCellComponentProps) {
  const book = await currentBook(payload)
  const rule = book.rules.get(rowData.key)
  if (!rule) return <span>{rowData.to}</span>
  const warning = warningFor(book, rule)
  return (
    <span className="ct-target">
      {rule.record ? book.records.get(rule.record) : rule.to}
      {warning && <Badge tone="warning">{warning}</Badge>}
    </span>
  )
}
