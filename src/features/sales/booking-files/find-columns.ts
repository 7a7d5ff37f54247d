import { withAnd, withCommas } from '@/lib/base/words'
import { Refusal } from '@/lib/base/errors'
import { readText } from '@/lib/tables/cells'
import type { Table } from '@/lib/tables/read-table'
import { badFile, columnName, type Row } from '@/lib/tables/rows'
import { isOurWord, meaningOf } from './headings'
import { JOINED, MEANINGS, type ColumnChoices, type Meaning } from './meanings'
import { daysIn } from './read-days'
import type { PreviewColumn } from './report'

export const MAX_HEADER_ROW = 50
const MAX_COLUMNS = 200
const EXAMPLES = 3
const LONGEST_EXAMPLE = 80

/** A column's place in this list is its place in the file. */
export type Columns = PreviewColumn[]

const filled = ({ cells }: Row) => cells.filter(Boolean).length

/** The row near the top with the most known headings, or else the first wide row without figures. */
function findHeader(rows: Row[]) {
  const top = rows.slice(0, MAX_HEADER_ROW)
  const known = top.map(
    ({ cells }) =>
      new Set(cells.slice(0, MAX_COLUMNS).flatMap((cell) => meaningOf(cell) ?? [])).size,
  )
  const most = Math.max(...known)
  if (most > 1) return top[known.indexOf(most)]
  const wide = top.find((row) => filled(row) > 2)
  return wide?.cells.some((cell) => /@|\d\d/.test(cell)) ? undefined : wide
}

/** "Balance due" heads a date in some files, and an amount in others. */
function guess(heading: string, examples: string[]): Meaning {
  const meaning = meaningOf(heading) ?? 'ignore'
  const isAmount = examples.length && !examples.some((example) => daysIn(example).length)
  return meaning === 'balanceDueDate' && isAmount && !/date/i.test(heading) ? 'due' : meaning
}

export function examplesOf(body: Row[], at: number) {
  const examples = new Set<string>()
  for (const { cells } of body) {
    const text = readText(cells[at]).slice(0, LONGEST_EXAMPLE)
    if (text && examples.add(text).size === EXAMPLES) break
  }
  return [...examples]
}

/** Of several columns with one meaning, staff's choice counts first, and then our own heading. */
function withoutRivals(columns: Columns, choices: ColumnChoices): Columns {
  const rank = ({ column, heading, meaning, examples }: PreviewColumn) =>
    choices[column] ? 3 : !examples.length ? 0 : isOurWord(heading, meaning) ? 2 : 1
  const isSecondPhone = (one: PreviewColumn, other: PreviewColumn) =>
    one.meaning === 'phone' && columns.indexOf(other) < columns.indexOf(one)
  return columns.map((one) => {
    const isBeaten = (other: PreviewColumn) =>
      other.meaning === one.meaning &&
      (rank(other) > rank(one) || (rank(other) === rank(one) && isSecondPhone(one, other)))
    return !JOINED.includes(one.meaning) && columns.some(isBeaten)
      ? { ...one, meaning: 'ignore' }
      : one
  })
}

function problemWith(columns: Columns) {
  const taken = (meaning: Meaning) => columns.filter((column) => column.meaning === meaning)
  const hasName = taken('name').length || taken('firstName').length || taken('lastName').length
  const missing = [
    ...(hasName ? [] : [MEANINGS.name]),
    ...(['tour', 'startDate'] as const).flatMap((meaning) =>
      taken(meaning).length ? [] : MEANINGS[meaning],
    ),
  ]
  if (missing.length)
    return `No column is understood as ${withAnd(missing)}. Use these headings, or choose what each column is.`
  const doubled = columns.find(
    ({ meaning, examples }) =>
      meaning !== 'ignore' &&
      !JOINED.includes(meaning) &&
      examples.length &&
      taken(meaning).length > 1,
  )
  if (!doubled) return undefined
  const letters = withAnd(taken(doubled.meaning).map(({ column }) => column))
  return `Columns ${letters} could each be ${MEANINGS[doubled.meaning]}. Choose Ignore for all but one.`
}

/** A refusal includes the columns, so that staff can say what they are. */
export function findColumns({ rows, format }: Table, choices: ColumnChoices) {
  const header = findHeader(rows)
  const body = header ? rows.slice(rows.indexOf(header) + 1) : rows
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  )
  if (width > MAX_COLUMNS)
    throw badFile(`The file has more than ${withCommas(MAX_COLUMNS)} columns. Remove some.`)
  const guessed = Array.from({ length: width }, (_, at): PreviewColumn => {
    const column = columnName(at)
    const heading = readText(header?.cells[at]).slice(0, LONGEST_EXAMPLE)
    const examples = examplesOf(body, at)
    return { column, heading, examples, meaning: choices[column]?.as ?? guess(heading, examples) }
  })
  const unknown = Object.keys(choices).find(
    (name) => !guessed.some(({ column }) => column === name),
  )
  if (unknown) throw badFile(`The file has no column ${unknown}.`)
  const columns = withoutRivals(guessed, choices)
  const problem = problemWith(columns)
  if (problem) throw new Refusal(400, problem, { fields: { columns: problem }, columns, format })
  return { header, body, columns }
}
