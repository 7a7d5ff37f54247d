import type { Table } from './read-table'
import type { Row } from './rows'

export const SHIFTED =
  'The row has more cells than there are headings. Put quotation marks around a cell that holds the separator.'

/** In a CSV file, a separator without quotation marks around its cell shifts the cells after it. */
export function shiftTest({ format }: Table, body: Row[], header?: Row) {
  if (format.kind !== 'csv' || !header) return () => false
  const width = header.cells.length
  const hasRowsThatFit = body.some(({ cells }) => cells.length === width)
  return ({ cells }: Row) =>
    cells.length > width && (hasRowsThatFit || cells.slice(width).some(Boolean))
}
