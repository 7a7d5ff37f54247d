import { examplesOf, MAX_HEADER_ROW } from '@/features/sales/booking-files/find-columns'
import { otherCurrencyIn } from '@/features/sales/booking-files/headings'
import { daysIn } from '@/features/sales/booking-files/read-days'
import { Refusal } from '@/lib/base/errors'
import { withAnd } from '@/lib/base/words'
import { readText } from '@/lib/tables/cells'
import type { Format } from '@/lib/tables/format'
import type { Table } from '@/lib/tables/read-table'
import { badFile, columnName, type Row } from '@/lib/tables/rows'
import { readHeading } from './headings'
import { JOINED, MEANINGS, type Column, type ColumnChoices, type Meaning } from './meanings'
import { directionIn, isBooked, isCurrency, isPending, readSigned } from './read-cells'

const MAX_COLUMNS = 100
const SAMPLE_ROWS = 200
const LONGEST_HEADING = 80

const meaningsIn = ({ cells }: Row) =>
  new Set(cells.slice(0, MAX_COLUMNS).flatMap((cell) => readHeading(cell)?.meaning ?? []))

/** The first row near the top that heads a date and an amount. */
export const findHeader = (rows: Row[]) =>
  rows.slice(0, MAX_HEADER_ROW).find((row) => {
    const found = meaningsIn(row)
    return (
      (found.has('date') || found.has('otherDate')) && (found.has('amount') || found.has('credit'))
    )
  })

const hasDay = (cells: string[]) => cells.some((cell) => daysIn(cell).length)

/** Headings in another language: the row above the first that has a day and is about as wide. */
function unknownHeader(rows: Row[]) {
  const top = rows.slice(0, MAX_HEADER_ROW)
  const isWords = ({ cells }: Row) =>
    cells.filter(Boolean).length > 2 && !cells.some((cell) => /\d\d/.test(cell))
  return top.find((row, at) => isWords(row) && hasDay(top[at + 1]?.cells ?? []))
}

const mostly = (cells: string[], test: (cell: string) => unknown) =>
  cells.filter(test).length * 2 > cells.length

/** The cells decide where a heading does not: "Valuta" is a date in Germany and a currency in Italy. */
function guess(heading: string, cells: string[]): Meaning {
  const meaning = readHeading(heading)?.meaning
  const isDate = meaning === 'date' || meaning === 'otherDate'
  if (isDate && (hasDay(cells) || !cells.length || cells.some(isPending))) return meaning
  if (meaning && !isDate) return meaning
  if (!cells.length) return 'ignore'
  if (mostly(cells, isCurrency)) return 'currency'
  if (cells.every((cell) => isBooked(cell) || isPending(cell))) return 'status'
  if (meaning) return meaning
  // The reference may be in any column that has words.
  return cells.some((cell) => /\p{L}/u.test(cell)) ? 'text' : 'ignore'
}

/** Of several columns with one meaning, staff's choice counts first, and then the best heading. */
function withoutRivals(columns: Column[], choices: ColumnChoices): Column[] {
  const amountAt = columns.findIndex(({ meaning }) => meaning === 'amount' || meaning === 'credit')
  const ranks = columns.map(({ column, heading, meaning, examples }, at) => {
    if (choices[column]) return -1
    const rank =
      (examples.length ? 0 : 4000) +
      (otherCurrencyIn(heading) ? 2000 : 0) +
      (readHeading(heading)?.rank ?? 1000)
    // Two amounts that are equally likely are left for staff to choose between.
    if (meaning === 'amount' || meaning === 'credit') return rank
    // The balance may have a currency column too. The amount's is the one beside it.
    return rank + Math.abs(at - (meaning === 'currency' ? amountAt + 0.25 : 0)) / 1000
  })
  return columns.map((one, at) => {
    const isBeaten = columns.some(
      ({ meaning }, other) => meaning === one.meaning && Number(ranks[other]) < Number(ranks[at]),
    )
    return isBeaten && !JOINED.includes(one.meaning) ? { ...one, meaning: 'ignore' } : one
  })
}

/** Amounts without a sign need a column that says which way they went, whatever its heading is. */
function directionColumn(columns: Column[], body: Row[], cellsAt: (at: number) => string[]) {
  const amountAt = columns.findIndex(({ meaning }) => meaning === 'amount')
  if (amountAt < 0 || columns.some(({ meaning }) => meaning === 'direction')) return undefined
  if (body.some(({ cells }) => readSigned(cells[amountAt] ?? '').isOut)) return undefined
  return columns.find(
    ({ meaning, examples }, at) =>
      (meaning === 'text' || meaning === 'ignore') &&
      examples.length &&
      mostly(cellsAt(at), directionIn),
  )
}

function problemWith(columns: Column[]) {
  const taken = (meaning: Meaning) => columns.filter((column) => column.meaning === meaning)
  const missing = [
    ...(taken('date').length || taken('otherDate').length ? [] : [MEANINGS.date]),
    ...(taken('amount').length || taken('credit').length ? [] : [MEANINGS.amount]),
  ]
  if (missing.length)
    return `No column is understood as ${withAnd(missing)}. Choose what each column is.`
  const doubled = columns.find(
    ({ meaning }) => meaning !== 'ignore' && !JOINED.includes(meaning) && taken(meaning).length > 1,
  )
  if (!doubled) return undefined
  const letters = withAnd(taken(doubled.meaning).map(({ column }) => column))
  return `Columns ${letters} could each be ${MEANINGS[doubled.meaning]}. Choose Ignore for all but one.`
}

/** Includes the columns, so that staff can say what they are. */
export const badColumns = (problem: string, columns: Column[], format: Format) =>
  new Refusal(400, problem, { fields: { columns: problem }, columns, format })

export function findColumns({ rows, format }: Table, choices: ColumnChoices) {
  const header = findHeader(rows) ?? unknownHeader(rows)
  const headerAt = header ? rows.indexOf(header) : -1
  const body = rows.slice(headerAt + 1)
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  )
  if (width > MAX_COLUMNS)
    throw badFile(`The file has more than ${MAX_COLUMNS} columns. Remove some.`)
  const cellsAt = (at: number) => body.flatMap(({ cells }) => cells[at] || []).slice(0, SAMPLE_ROWS)
  const guessed = Array.from({ length: width }, (_, at): Column => {
    const column = columnName(at)
    const heading = readText(header?.cells[at]).slice(0, LONGEST_HEADING)
    const meaning = choices[column]?.as ?? guess(heading, cellsAt(at))
    return { column, heading, meaning, examples: examplesOf(body, at) }
  })
  const unknown = Object.keys(choices).find(
    (name) => !guessed.some(({ column }) => column === name),
  )
  if (unknown) throw badFile(`The file has no column ${unknown}.`)
  const columns = withoutRivals(guessed, choices)
  const direction = directionColumn(columns, body, cellsAt)
  if (direction && !choices[direction.column]) direction.meaning = 'direction'
  const problem = problemWith(columns)
  if (problem) throw badColumns(problem, columns, format)
  return { preamble: rows.slice(0, Math.max(0, headerAt)), header, body, columns }
}
