import { Readable } from 'node:stream'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { CsvError, parse } from 'csv-parse'
import Papa from 'papaparse'
import { decode } from './decode'
import { SEPARATORS, type CsvFormat, type FormatChoice } from './format'
import { addRow, badFile, type Row } from './rows'

const CHUNK_BYTES = 16 * 1024
const SAMPLE_CHARACTERS = 32 * 1024
const MAX_ROW_CHARACTERS = 1_000_000
const OTHER_DOCUMENT =
  /^\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html|table)[\s>]|BEGIN:VCARD|\[?\s*\{\s*")/i
const NOT_A_TABLE =
  'This is neither a CSV file nor an .xlsx workbook. Open it in your spreadsheet program and save it as CSV. If it is one, choose its encoding.'

const unclosedQuote = (row: number) =>
  badFile(`Row ${row} opens a quotation mark (") that is never closed. Remove it and try again.`)

/**
 * A stray quotation mark makes one cell run on to the next mark, which would hide the rows in
 * between.
 */
const swallowsRows = (cell: string) =>
  cell.startsWith('"') && /[\r\n]/.test(cell) && cell.includes('@')

// The parser keeps the quotation marks of a cell that has spaces after them.
const unquote = (cell: string) => cell.replace(/^"([^"\r\n]*)" +$/, '$1')

async function* inChunks(text: string) {
  const bytes = Buffer.from(text)
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield bytes.subarray(at, at + CHUNK_BYTES)
    await yieldToEventLoop()
  }
}

async function split(text: string, delimiter: string, maxRows: number) {
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    max_record_size: MAX_ROW_CHARACTERS,
  })
  const records: AsyncIterable<string[]> = Readable.from(inChunks(text)).pipe(parser)
  const rows: Row[] = []
  let row = 0
  try {
    for await (const record of records) {
      addRow(rows, ++row, record.map(unquote))
      if (record.some(swallowsRows)) throw unclosedQuote(row)
      if (rows.length > maxRows) break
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

/**
 * Papa Parse guesses from rows of equal width, so it gets the table without title lines and
 * one-cell rows.
 */
function guessSeparator(start: string) {
  const lines = start.split(/[\r\n]+/).filter((line) => /[,;\t|]./.test(line))
  const firstAddress = lines.findIndex((line) => line.includes('@'))
  // Without addresses to go by, the header is taken to be the first line with three cells or more.
  const isWide = (line: string) => /([,;\t|]).*\1/.test(line)
  const header = Math.max(0, firstAddress < 0 ? lines.findIndex(isWide) : firstAddress - 1)
  const options = { delimitersToGuess: Object.keys(SEPARATORS), preview: 1 }
  return Papa.parse(lines.slice(header).join('\n'), options).meta.delimiter
}

export async function readCsv(bytes: Buffer, choice: FormatChoice, maxRows: number) {
  const { text: decoded, ...encoding } = decode(bytes, choice.encoding)
  // DOS programs end a file with Ctrl-Z.
  const whole = decoded
    .replace(/^\uFEFF+/, '')
    .replaceAll('\x1a', '')
    .trimEnd()
  const start = whole.slice(0, SAMPLE_CHARACTERS)
  if (/\0.?\0/.test(start) || OTHER_DOCUMENT.test(start)) throw badFile(NOT_A_TABLE)
  // Excel takes the separator from a first line such as `sep=;` and hides that line, so it is not
  // counted as a row.
  const [hint = '', stated] = /^"?sep=(.)"?[,;\t ]*(?:\r\n|\n|\r)/i.exec(whole) ?? []
  const given = choice.separator ?? stated
  const separator = given ?? guessSeparator(start)
  const format: CsvFormat = { kind: 'csv', ...encoding, separator, separatorIsGuess: !given }
  return { format, rows: await split(whole.slice(hint.length), separator, maxRows) }
}
