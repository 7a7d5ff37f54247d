import { otherCurrencyIn } from '@/features/sales/booking-files/headings'
import { dayReaders } from '@/features/sales/booking-files/read-days'
import type { DateOrder, Question } from '@/features/sales/booking-files/report'
import type { Day } from '@/lib/base/day'
import { quote, readText } from '@/lib/tables/cells'
import type { FormatChoice, Note, Skipped } from '@/lib/tables/format'
import { forEachWithPauses, type Row } from '@/lib/tables/rows'
import { SHIFTED, shiftTest } from '@/lib/tables/shifted-rows'
import { badColumns, findColumns, findHeader } from './find-columns'
import { JOINED, type Column, type ColumnChoices, type Meaning } from './meanings'
import { openTable, tooManyRows } from './open-table'
import { isCurrency, isCurrencyLabel, isEuros, readSigned } from './read-cells'
import { readLine, type Line, type Source } from './read-line'
import { MAX_ROWS } from './report'

export type FileOptions = FormatChoice & { columns?: ColumnChoices; dateOrder?: DateOrder }

const LONGEST_TEXT = 1000
const UNSIGNED =
  'The amounts have no sign, but the running balance shows that some went out. Choose the column that says Debit or credit, or save the statement with signs.'

/** As in "Amount (CHF)", or a line "Currency: CHF" above the table. */
function otherCurrencyOf(columns: Column[], preamble: Row[]) {
  const headings = columns
    .filter(({ meaning }) => meaning === 'amount' || meaning === 'credit')
    .map(({ heading }) => heading)
    .join(' ')
  if (/€|\beur/i.test(headings)) return undefined
  const stated = preamble
    .map(({ cells }) => cells.flatMap((cell) => cell.split(':')).map((part) => part.trim()))
    .map((parts) => parts.filter(Boolean))
    .flatMap((parts) =>
      parts.filter((part, at) => isCurrency(part) && isCurrencyLabel(parts[at - 1] ?? '')),
    )
  return otherCurrencyIn(headings) ?? stated.find((currency) => !isEuros(currency))
}

// A dash alone is a placeholder anywhere but in the column for the direction.
const textOf = (cell = '', meaning: Meaning) =>
  meaning === 'direction' ? cell : readText(cell).normalize('NFKC')

function sourcesOf(body: Row[], columns: Column[], otherCurrency?: string, dateOrder?: DateOrder) {
  const places = new Map<Meaning, number[]>()
  columns.forEach(({ meaning }, at) => places.set(meaning, [...(places.get(meaning) ?? []), at]))
  const cellsIn = ({ cells }: Row, meaning: Meaning) =>
    (places.get(meaning) ?? []).flatMap((at) => textOf(cells[at], meaning) || [])
  const cellIn = (row: Row, meaning: Meaning) =>
    cellsIn(row, meaning).join(' ').slice(0, LONGEST_TEXT)
  const dates = ['date', 'otherDate'] as const
  const readers = dayReaders(
    dates.map((meaning) => body.map((row) => cellIn(row, meaning))),
    dateOrder,
  )
  return body.map((row): Source => ({
    row: row.row,
    has: (meaning) => places.has(meaning),
    cell: (meaning) => cellIn(row, meaning),
    words: JOINED.flatMap((meaning) => cellsIn(row, meaning)),
    days: (meaning) => readers[dates.indexOf(meaning)]?.(cellIn(row, meaning)) ?? [],
    otherCurrency,
  }))
}

/** Whether the balance falls by an amount, whichever way the rows are sorted. */
function balanceFalls(sources: Source[]) {
  const figures = sources.map(({ cell }) => {
    const { cents, isOut } = readSigned(cell('balance'))
    const balance = cell('balance') ? Number(cents) * (isOut ? -1 : 1) : NaN
    return { balance, amount: Number(readSigned(cell('amount')).cents) || NaN }
  })
  return figures.some((below, at) => {
    const above = figures[at - 1]
    if (!above) return false
    const rise = below.balance - above.balance
    const cameIn = rise === below.amount || -rise === above.amount
    return !cameIn && (-rise === below.amount || rise === above.amount)
  })
}

/** Reads a statement into the money that came in, without using the database. */
export async function readStatement(bytes: Buffer, options: FileOptions, today: Day) {
  const table = await openTable(bytes, options)
  const { preamble, header, body: all, columns } = findColumns(table, options.columns ?? {})
  if (all.length > MAX_ROWS) throw tooManyRows()
  const headings = header?.cells.join()
  const body = all.filter(({ cells }) => cells.join() !== headings)
  const sources = sourcesOf(body, columns, otherCurrencyOf(columns, preamble), options.dateOrder)
  const isShifted = shiftTest(table, body, header)
  const shifted = new Set(body.filter(isShifted).map(({ row }) => row))

  const lines: Line[] = []
  const skipped: Skipped[] = []
  const unclear: Skipped[] = []
  let outgoing = 0
  let above: { line: Line; row: number } | undefined
  await forEachWithPauses(sources, (source) => {
    const { row } = source
    if (shifted.has(row)) return void skipped.push({ row, reason: SHIFTED })
    const reading = readLine(source, today)
    if (reading.is === 'incoming') {
      lines.push(reading.line)
      above = { line: reading.line, row }
    } else if (reading.is === 'outgoing') outgoing++
    else if ('reason' in reading) {
      const who = source.cell('payer') || source.cell('text')
      skipped.push({ row, reason: who ? `${quote(who)}: ${reading.reason}` : reading.reason })
      if (reading.is === 'unclear-date') unclear.push({ row, reason: reading.reason })
    } else if (reading.is === 'text' && above?.row === row - 1) {
      // Some banks continue a line's text in the rows below it.
      above.line.text = [above.line.text, ...source.words].join(' ').trim().slice(0, LONGEST_TEXT)
      above.row = row
    }
  })

  const isUnsigned =
    !outgoing && !columns.some(({ meaning }) => meaning === 'credit' || meaning === 'direction')
  if (isUnsigned && balanceFalls(sources)) throw badColumns(UNSIGNED, columns, table.format)
  const remarks = [
    ...(isUnsigned && lines.length
      ? ['No amount has a minus sign, so all are taken as money coming in.']
      : []),
    ...table.unread
      .filter(({ rows }) => !options.sheet && findHeader(rows))
      .map(({ name }) => `The sheet ${quote(name)} is not read. Choose it afterwards.`),
  ]
  const notes: Note[] = remarks.map((note) => ({ row: header?.row ?? 1, note }))
  const questions: Question[] = unclear.slice(0, 1).map(({ row, reason }) => ({
    about: 'dateOrder',
    text: `In row ${row}, ${reason}`,
    rows: unclear.map((each) => each.row),
  }))
  return { format: table.format, columns, lines, outgoing, skipped, notes, questions }
}
