import writeExcelFile, { type Cell } from 'write-excel-file/node'
import { isDay } from '../base/day'
import type { CsvColumns } from './csv-response'

type Table<Row> = {
  name: string
  columns: CsvColumns<Row>
  rows: AsyncIterable<Row> | Iterable<Row>
  /** The headings of the columns that hold days, and of those whose numbers are not money. */
  days?: string[]
  plainNumbers?: string[]
}

type Value = ReturnType<CsvColumns<unknown>[string]>

const [MIN_WIDTH, MAX_WIDTH] = [12, 40]

/** Text is stored and formatted as text, so a name that looks like a formula or a number stays a name. */
function cellOf(value: Value, holdsDays: boolean, isMoney: boolean): Cell {
  if (value == null || value === '') return null
  if (typeof value === 'number')
    return { value, type: Number, ...(isMoney && { format: '#,##0.00' }) }
  if (value instanceof Date) return { value, type: Date, format: 'yyyy-mm-dd hh:mm' }
  return holdsDays && isDay(value)
    ? { value: new Date(value), type: Date, format: 'yyyy-mm-dd' }
    : { value, type: String, format: '@' }
}

export async function sheetOf<Row>({ name, columns, rows, days, plainNumbers }: Table<Row>) {
  const fields = Object.entries(columns).map(([heading, valueOf]) => ({
    heading,
    valueOf,
    holdsDays: Boolean(days?.includes(heading)),
    isMoney: !plainNumbers?.includes(heading),
    width: Math.max(MIN_WIDTH, heading.length + 2),
  }))
  const data: Cell[][] = [fields.map(({ heading }) => ({ value: heading, fontWeight: 'bold' }))]
  for await (const row of rows) {
    data.push(
      fields.map((field) => {
        const value = field.valueOf(row)
        field.width = Math.max(field.width, Math.min(String(value).length + 2, MAX_WIDTH))
        return cellOf(value, field.holdsDays, field.isMoney)
      }),
    )
  }
  return { sheet: name, data, columns: fields.map(({ width }) => ({ width })), stickyRowsCount: 1 }
}

/** The whole workbook is built in memory, so the caller must limit its rows. */
export const writeWorkbook = (sheets: Awaited<ReturnType<typeof sheetOf>>[]) =>
  writeExcelFile(sheets).toBuffer()
