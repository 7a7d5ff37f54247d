import type { CsvRow } from '@/lib/csv-rows'
import { badFile } from '@/lib/csv-text'
import { readAddress, readStatus } from './cells'
import { labelOf, meaningOf, type Meaning } from './headings'

/** `meanings` says what each column is taken for, by position. */
export type Layout = { header?: CsvRow; body: CsvRow[]; meanings: (Meaning | undefined)[] }

const HEADER_WITHIN = 50
const SAMPLE_ROWS = 500
const MAX_COLUMNS = 500
const NAME = /^\p{L}[\p{L}\p{M} .,'’-]+$/u
// Any one of several such columns can say that a person has left.
const REPEATABLE: Meaning[] = ['status', 'left']

const hasAddress = ({ cells }: CsvRow) => cells.some((cell) => readAddress(cell))

/** The row near the top with the most headings that we know. A title has fewer. */
function findHeader(rows: CsvRow[]) {
  let header: CsvRow | undefined
  let most = 1
  let pastAddresses = false
  for (const row of rows.slice(0, HEADER_WITHIN)) {
    if (hasAddress(row)) {
      if (header && most > 1) break
      pastAddresses = true
      continue
    }
    const known = row.cells.map(meaningOf).filter(Boolean)
    // A title may hold its author's address, but below an address it takes more to be a header.
    if (pastAddresses && !(known.includes('email') && known.length > 1)) continue
    if (known.length >= most) [header, most] = [row, known.length]
  }
  return header
}

function findAddresses(columns: string[][], headed: Layout['meanings']) {
  const counts = columns.map((cells) => cells.filter((cell) => readAddress(cell)).length)
  const named = counts.findIndex((count, at) => count > 0 && headed[at] === 'email')
  if (named >= 0) return named
  const most = Math.max(0, ...counts)
  // Under a real header, another column's addresses are someone else's: a referrer's, say.
  if (headed.includes('email') && (!most || headed.length > 1)) return headed.indexOf('email')
  if (most) return counts.indexOf(most)
  throw badFile('No email addresses were found. The file needs a column of them, headed "Email".')
}

function guess(cells: string[]): Meaning | undefined {
  const mostly = (test: (cell: string) => boolean) => cells.filter(test).length > cells.length / 2
  // A bare yes, no or digit could be the answer to anything.
  if (mostly((cell) => cell.length > 5 && readStatus(cell) !== 'unknown')) return 'status'
  return mostly((cell) => NAME.test(cell) && readStatus(cell) === 'unknown') ? 'name' : undefined
}

export function findColumns(rows: CsvRow[]): Layout {
  const header = findHeader(rows)
  const body = header ? rows.slice(rows.indexOf(header) + 1) : rows
  const sample = body.slice(0, SAMPLE_ROWS)
  const width = Math.max(header?.cells.length ?? 0, ...sample.map(({ cells }) => cells.length))
  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) =>
    sample.flatMap(({ cells }) => cells[at] || []),
  )
  const headed = header?.cells.map(meaningOf) ?? []
  const addresses = findAddresses(columns, headed)
  const isOnlyTitle = headed.length === 1 && addresses > 0
  const taken = new Set<Meaning>(['email'])
  const meanings = columns.map((cells, at) => {
    if (at === addresses) return 'email'
    const guessed = guess(cells)
    const meaning =
      header && !isOnlyTitle
        ? (headed[at] ?? (guessed === 'status' ? guessed : undefined))
        : guessed
    if (!meaning || (taken.has(meaning) && !REPEATABLE.includes(meaning))) return undefined
    taken.add(meaning)
    return meaning
  })
  return { header: isOnlyTitle ? undefined : header, body, meanings }
}

const letters = (at: number): string =>
  (at < 26 ? '' : letters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26))

export const describeColumns = ({ header, meanings }: Layout) =>
  meanings.map((meaning, at) => ({
    column: letters(at),
    heading: header?.cells[at]?.slice(0, 100) ?? '',
    takenAs: meaning ? labelOf(meaning) : null,
  }))
