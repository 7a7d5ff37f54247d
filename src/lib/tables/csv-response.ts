import { stringify } from 'csv-stringify/sync'
import { defuseFormula } from './csv-formula'

type Cell = string | number | Date | null | undefined

/** Headings, in order, each with the way to its cell. */
export type CsvColumns<Row> = Record<string, (row: Row) => Cell>

const ROWS_A_CHUNK = 500
// Excel reads a file without it in the computer's own code page.
const BYTE_ORDER_MARK = '\uFEFF'

const lines = (records: Cell[][]) =>
  stringify(records, {
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string: defuseFormula, date: (date) => date.toISOString() },
  })

async function* chunks<Row>(columns: CsvColumns<Row>, rows: AsyncIterable<Row> | Iterable<Row>) {
  yield Buffer.from(BYTE_ORDER_MARK + lines([Object.keys(columns)]))
  const cells = Object.values(columns)
  const waiting: Cell[][] = []
  for await (const row of rows) {
    waiting.push(cells.map((cell) => cell(row)))
    if (waiting.length === ROWS_A_CHUNK) yield Buffer.from(lines(waiting.splice(0)))
  }
  if (waiting.length) yield Buffer.from(lines(waiting))
}

/** A download that Excel opens correctly. Rows are read only as fast as the client takes them. */
export function csvResponse<Row>(
  fileName: string,
  columns: CsvColumns<Row>,
  rows: AsyncIterable<Row> | Iterable<Row>,
): Response {
  const source = chunks(columns, rows)
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await source.next()
      if (done) controller.close()
      else controller.enqueue(value)
    },
    cancel: async () => void (await source.return()),
  })
  return new Response(body, {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${fileName.replace(/[^\w.-]+/g, '-')}"`,
    },
  })
}
