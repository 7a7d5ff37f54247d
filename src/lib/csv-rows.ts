import { Readable } from 'node:stream'
import { setImmediate as letOthersRun } from 'node:timers/promises'
import { CsvError, parse } from 'csv-parse'
import { restoreFormula } from './csv-formula'
import { badFile, csvText } from './csv-text'

/** `row` is the number that a spreadsheet shows beside it. */
export type CsvRow = { row: number; cells: string[] }

const DELIMITERS = [',', ';', '\t', '|']
const CHUNK_BYTES = 16 * 1024
const SAMPLE_CHARACTERS = 32 * 1024
const MAX_ROW_CHARACTERS = 1_000_000
const MAX_FILLED_ROWS = 200_000
const COLUMNS_IN_A_SHEET = 16_384
const ROWS_IN_A_SHEET = 1_048_576

export const unclosedQuote = (row: number) =>
  badFile(`Row ${row} opens a quotation mark (") that is never closed. Remove it and try again.`)

async function* inChunks(text: string) {
  const bytes = Buffer.from(text)
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield bytes.subarray(at, at + CHUNK_BYTES)
    await letOthersRun()
  }
}

// The parser keeps the quotation marks of a cell that has spaces after them.
const tidy = (cell: string) => restoreFormula(cell.replace(/^"([^"\r\n]*)" +$/, '$1').trim())

async function split(text: string, delimiter: string, { cutShort = false } = {}) {
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    max_record_size: MAX_ROW_CHARACTERS,
    skip_records_with_error: cutShort,
  })
  const records: AsyncIterable<string[]> = Readable.from(inChunks(text)).pipe(parser)
  const rows: CsvRow[] = []
  let row = 0
  try {
    for await (const record of records) {
      row++
      if (record.length > COLUMNS_IN_A_SHEET)
        throw badFile(`Row ${row} has more columns than a spreadsheet can hold.`)
      const cells = record.map(tidy)
      if (cells.some(Boolean)) rows.push({ row, cells })
      if (rows.length > MAX_FILLED_ROWS || row > ROWS_IN_A_SHEET)
        throw badFile('The file has more than 200,000 rows. Split it into smaller files.')
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const broken = parser.info.records + 1
    throw error.code === 'CSV_QUOTE_NOT_CLOSED'
      ? unclosedQuote(broken)
      : badFile(`Row ${broken} is too long, or opens a quotation mark (") that is never closed.`)
  }
  return rows
}

async function findDelimiter(text: string, isExpected: (cell: string) => boolean) {
  let best = { delimiter: ',', score: 0 }
  for (const delimiter of DELIMITERS) {
    const rows = await split(text.slice(0, SAMPLE_CHARACTERS), delimiter, { cutShort: true })
    const expected = rows.flatMap(({ cells }) => cells).filter(isExpected).length
    const divided = rows.filter(({ cells }) => cells.length > 1).length
    const score = expected + divided / (rows.length + 1)
    if (score > best.score) best = { delimiter, score }
  }
  return best.delimiter
}

/**
 * The rows of a file that are not blank. Titles and free text mislead a count of delimiters, so the
 * one that yields the most cells that the caller expects is taken.
 */
export async function readCsv(bytes: Buffer, isExpected: (cell: string) => boolean) {
  const whole = csvText(bytes)
  // Excel obeys this line and does not show it, so it is no row.
  const [hint = '', stated] = /^"?sep=(.)"?[,;\t ]*(?:\r\n|\n|\r)/i.exec(whole) ?? []
  const text = whole.slice(hint.length)
  return split(text, stated ?? (await findDelimiter(text, isExpected)))
}
