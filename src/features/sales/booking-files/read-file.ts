import type { Day } from '@/lib/base/day'
import { withCommas } from '@/lib/base/words'
import { readText } from '@/lib/tables/cells'
import type { FormatChoice, Note, Skipped } from '@/lib/tables/format'
import { readTable, type Table } from '@/lib/tables/read-table'
import { badFile, forEachWithPauses, type Row } from '@/lib/tables/rows'
import { SHIFTED, shiftTest } from '@/lib/tables/shifted-rows'
import { findColumns, MAX_HEADER_ROW, type Columns } from './find-columns'
import { otherCurrencyIn } from './headings'
import { MEANINGS, type ColumnChoices, type Meaning } from './meanings'
import { dayReaders } from './read-days'
import {
  readEntry,
  RowProblem,
  UnclearDate,
  whyNotConfirmed,
  type Entry,
  type Source,
} from './read-entry'
import type { DateOrder } from './report'

export type FileOptions = FormatChoice & { columns?: ColumnChoices; dateOrder?: DateOrder }

/** A row that could not be read. Its reference may still be that of a booking here. */
export type Unread = Skipped & { reference: string; hasUnclearDate: boolean }

const MAX_ROWS = 10_000
const DATES: Meaning[] = ['startDate', 'paidOn', 'bookedOn', 'balanceDueDate']
const AMOUNTS: Meaning[] = ['price', 'seatPrice', 'paid', 'due']
const TOTAL = /^((grand |sub-?)?totals?|sum|summe|gesamt(summe)?|totale|totaal)\b/i

const tooManyRows = () =>
  badFile(`The file has more than ${withCommas(MAX_ROWS)} rows. Split it into smaller files.`)

function textOf(cell = '', meaning: Meaning) {
  // An amount that is not known must not pass for an empty cell, which means the listed price.
  if (AMOUNTS.includes(meaning) && /n\/a/i.test(cell)) return cell
  // A list of names may have one on each line.
  return readText(meaning === 'others' ? cell.replaceAll('\n', ';') : cell)
}

function sourcesOf(body: Row[], columns: Columns, dateOrder?: DateOrder) {
  const places = new Map<Meaning, number[]>()
  columns.forEach(({ meaning }, at) => places.set(meaning, [...(places.get(meaning) ?? []), at]))
  const cellsIn = ({ cells }: Row, meaning: Meaning) =>
    (places.get(meaning) ?? []).map((at) => textOf(cells[at], meaning)).filter(Boolean)
  const readers = dayReaders(
    DATES.map((meaning) => body.flatMap((row) => cellsIn(row, meaning))),
    dateOrder,
  )
  const currencies = new Map(
    columns.map(({ meaning, heading }) => [meaning, otherCurrencyIn(heading)]),
  )
  return (row: Row): Source => ({
    row: row.row,
    cells: (meaning) => cellsIn(row, meaning),
    days: (meaning) => readers[DATES.indexOf(meaning)]?.(cellsIn(row, meaning).join()) ?? [],
    currency: (meaning) => currencies.get(meaning),
  })
}

function isTotal({ cells }: Row, source: Source) {
  if (source.cells('email').join().includes('@') || source.days('startDate').length) return false
  return (
    cells.some((cell) => TOTAL.test(cell)) ||
    !cells.some((cell) => /\p{L}/u.test(cell.replace(/eur/i, '')))
  )
}

const ASSUMED: [given: Meaning[], assumed: string][] = [
  [['travellers', 'others'], 'each booking is for one person'],
  [['price', 'seatPrice'], 'each booking has the listed price'],
  [['paid', 'due'], 'nothing counts as paid'],
]

function notesOnFile({ unread }: Table, columns: Columns, { sheet }: FileOptions): string[] {
  const lacks = (given: Meaning[]) => !columns.some(({ meaning }) => given.includes(meaning))
  return [
    ...ASSUMED.flatMap(([given, assumed]) =>
      lacks(given) ? `No column is taken as ${MEANINGS[given[0] as Meaning]}, so ${assumed}.` : [],
    ),
    ...(sheet
      ? []
      : unread.map(({ name }) => `The sheet “${name}” is not read. Import each sheet on its own.`)),
  ]
}

/** Reads a file into one entry for each booking, without using the database. */
export async function readFile(bytes: Buffer, options: FileOptions, today: Day) {
  const table = await readTable(bytes, options, MAX_ROWS + MAX_HEADER_ROW)
  if (table.rows.length > MAX_ROWS + MAX_HEADER_ROW) throw tooManyRows()
  const { header, body, columns } = findColumns(table, options.columns ?? {})
  if (body.length > MAX_ROWS) throw tooManyRows()
  const sourceOf = sourcesOf(body, columns, options.dateOrder)
  const isShifted = shiftTest(table, body, header)

  const entries: Entry[] = []
  const unread: Unread[] = []
  const notes: Note[] = notesOnFile(table, columns, options).map((note) => ({
    row: header?.row ?? 1,
    note,
  }))
  await forEachWithPauses(body, (line) => {
    const { row, cells } = line
    const source = sourceOf(line)
    if (cells.join() === header?.cells.join()) return
    if (isTotal(line, source))
      return void notes.push({ row, note: 'This is taken as a row of totals, and left out.' })
    try {
      if (isShifted(line)) throw new RowProblem(SHIFTED)
      entries.push(readEntry(source, today))
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error
      const status = whyNotConfirmed(source)
      const hasUnclearDate = !status && error instanceof UnclearDate
      unread.push({
        row,
        reason: status ?? error.message,
        reference: source.cells('reference').join(),
        hasUnclearDate,
      })
    }
  })
  return { format: table.format, columns, entries, unread, notes }
}
