import { stringify } from 'csv-stringify/sync'
import { escapeFormula } from './csv-formula'
import { downloadResponse } from './download-response'

type Cell = string | number | Date | null | undefined

/** The column headings in order, each with a function that gets its cell from a row. */
export type CsvColumns<Row> = Record<string, (row: Row) => Cell>

const ROWS_PER_CHUNK = 500
// Without this mark, Excel reads the file in the computer's local code page instead of UTF-8.
const BYTE_ORDER_MARK = '\uFEFF'

const lines = (records: Cell[][]) =>
  stringify(records, {
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string: escapeFormula, date: (date) => date.toISOString() },
  })

async function* chunks<Row>(columns: CsvColumns<Row>, rows: AsyncIterable<Row> | Iterable<Row>) {
  yield Buffer.from(BYTE_ORDER_MARK + lines([Object.keys(columns)]))
  const cells = Object.values(columns)
  const waiting: Cell[][] = []
  for await (const row of rows) {
    waiting.push(cells.map((cell) => cell(row)))
    if (waiting.length === ROWS_PER_CHUNK) yield Buffer.from(lines(waiting.splice(0)))
  }
  if (waiting.length) yield Buffer.from(lines(waiting))
}

/**
 * Streams a CSV download that Excel opens correctly. Rows are read only as fast as the client
 * receives them.
 */
export function csvResponse<Row>(
  fileName: string,
  columns: CsvColumns<Row>,
  rows: AsyncIterable<Row> | Iterable<Row>,
): Response {
  return downloadResponse(fileName, 'text/csv; charset=utf-8', chunks(columns, rows))
}
