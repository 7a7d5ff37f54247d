import { MAX_HEADER_ROW } from '@/features/sales/booking-files/find-columns'
import { withCommas } from '@/lib/base/words'
import { SEPARATORS, type FormatChoice } from '@/lib/tables/format'
import { readTable, type Table } from '@/lib/tables/read-table'
import { badFile } from '@/lib/tables/rows'
import { findHeader } from './find-columns'
import { MAX_ROWS } from './report'

const READ_ROWS = MAX_ROWS + MAX_HEADER_ROW

export const tooManyRows = () =>
  badFile(`The file has more than ${withCommas(MAX_ROWS)} rows. Save a shorter period.`)

function sheetWithHeader(table: Table): Table {
  const { format, rows, unread } = table
  const sheet = unread.find((each) => findHeader(each.rows))
  if (!sheet || format.kind !== 'xlsx') return table
  return {
    format: { ...format, sheet: sheet.name },
    rows: sheet.rows,
    unread: [{ name: format.sheet, rows }, ...unread.filter((other) => other !== sheet)],
  }
}

/** The lines above a statement's table often have other separators, so its headings decide. */
async function withHeader(bytes: Buffer, choice: FormatChoice) {
  const table = await readTable(bytes, choice, READ_ROWS)
  if (findHeader(table.rows) || choice.sheet || choice.separator) return table
  if (table.format.kind === 'xlsx') return sheetWithHeader(table)
  for (const separator of Object.keys(SEPARATORS)) {
    const top = await readTable(bytes, { ...choice, separator }, MAX_HEADER_ROW).catch(() => table)
    if (findHeader(top.rows)) return readTable(bytes, { ...choice, separator }, READ_ROWS)
  }
  return table
}

export async function openTable(bytes: Buffer, choice: FormatChoice) {
  const table = await withHeader(bytes, choice)
  if (table.rows.length > READ_ROWS) throw tooManyRows()
  return table
}
