import { readAddress, whyNoAddress } from '@/lib/tables/cells'
import type { FormatChoice, Skipped } from '@/lib/tables/format'
import { readTable } from '@/lib/tables/read-table'
import { badFile, columnName, forEachWithPauses, type Row } from '@/lib/tables/rows'
import { hintsInOtherSheets, hintsInTitle } from './opt-out-hints'
import { findColumns } from './find-columns'
import { findTable } from './find-table'
import type { ColumnChoices } from './meanings'
import { latest, readEntry, strongest, type Entry } from './read-entry'
import { markReader } from './read-marks'
import { collectRemarks } from './remarks'
import { addToStats, emptyStats } from './column-stats'
import { readAnswer } from './words'

export type ListOptions = FormatChoice & {
  fileName?: string
  columns?: ColumnChoices
  /** True if everyone in the file has opted out; false if staff confirm that they have not. */
  optedOut?: boolean
}

type Person = Row & { address: { email: string; name: string } }

const MAX_COLUMNS = 1000

/** A line copied from a mail's "To" field holds many people. */
function holdsManyPeople({ cells }: Row) {
  const addresses = cells.filter((cell) => cell.includes('@'))
  if (addresses.length < 2) return false
  const valid = addresses.filter((cell) => readAddress(cell)).length
  const saysMore = cells.some((cell) => !cell.includes('@') && readAnswer(cell) !== 'unknown')
  return valid >= 2 && valid > cells.filter(Boolean).length / 2 && !saysMore
}

async function findPeople({ header, body, addresses }: ReturnType<typeof findTable>) {
  const people: Person[] = []
  const skipped: Skipped[] = []
  await forEachWithPauses(body, ({ row, cells }) => {
    const isOnePerson = Boolean(header) || !holdsManyPeople({ row, cells })
    for (const typed of isOnePerson ? [cells[addresses]] : cells.filter(Boolean)) {
      const address = readAddress(typed)
      if (address) people.push({ row, cells: isOnePerson ? cells : [], address })
      else if (!typed) skipped.push({ row, reason: 'The row has no email address.' })
      else skipped.push({ row, reason: whyNoAddress(typed) })
    }
  })
  return { people, skipped }
}

async function collectColumnStats(people: Person[], minWidth: number) {
  const filledWidth = (cells: string[]) => cells.findLastIndex(Boolean) + 1
  const width = people.reduce((most, { cells }) => Math.max(most, filledWidth(cells)), minWidth)
  if (width > MAX_COLUMNS) throw badFile('The file has more than 1,000 columns. Remove some.')
  const allStats = Array.from({ length: width }, emptyStats)
  await forEachWithPauses(people, ({ cells }) =>
    allStats.forEach((stats, at) => addToStats(stats, cells[at])),
  )
  return allStats
}

/** Merges a duplicate row into the first. The more cautious mark wins, in either order. */
function merge(first: Entry, duplicate: Entry) {
  const left = [first, duplicate]
    .filter(({ marked }) => marked === 'left')
    .map(({ leftAt }) => leftAt)
  first.leftAt = left.includes(undefined) ? undefined : latest(left)
  first.marked = strongest([first.marked, duplicate.marked])
  if (duplicate.refusesAds) first.refusesAds = true
  if (duplicate.tags) first.tags = [...new Set([...(first.tags ?? []), ...duplicate.tags])]
}

function chosenEmailColumn(choices: ColumnChoices) {
  const names = Array.from({ length: MAX_COLUMNS }, (_, at) => columnName(at))
  const at = names.findIndex((name) => choices[name]?.as === 'email')
  return at < 0 ? undefined : at
}

/** Reads a file into one entry for each address, without using the database. */
export async function readList(bytes: Buffer, options: ListOptions = {}) {
  const { columns: choices = {}, fileName = '', optedOut } = options
  const table = await readTable(bytes, options)
  const found = findTable(table.rows, chosenEmailColumn(choices))
  const { header, headings, addresses } = found
  const { people, skipped } = await findPeople(found)
  const allStats = await collectColumnStats(
    people,
    Math.max(headings.findLastIndex(Boolean), addresses) + 1,
  )
  const unknownColumn = Object.keys(choices).find(
    (name) => !allStats.some((_, at) => columnName(at) === name),
  )
  if (unknownColumn) throw badFile(`The file has no column ${unknownColumn}.`)
  const columns = findColumns(
    allStats,
    { headings, hasHeader: Boolean(header), addresses },
    (at) => choices[columnName(at)],
  ).map(markReader)

  const hasStatuses = columns.some(
    ({ meaning, stats }) =>
      ['left', 'leftIfFilled', 'answers'].includes(meaning) ||
      (meaning === 'status' && stats.seen.word.size + stats.seen.code.size > 0),
  )
  const hints = [
    ...(optedOut === undefined ? hintsInTitle(table, fileName, { ...found, hasStatuses }) : []),
    ...(options.sheet ? [] : await hintsInOtherSheets(table)),
  ]
  const filled = columns.filter(({ stats }) => stats.filled)
  const collector = collectRemarks(table, columns, header)
  const entries = new Map<string, Entry>()
  await forEachWithPauses(people, (person) => {
    const { entry, remarks } = readEntry(person, person.address, filled)
    if (optedOut) entry.marked = 'left'
    if (entry.marked !== 'left' && entry.marked !== 'never') {
      const matching = hints.filter(({ appliesTo }) => appliesTo(entry))
      if (matching.length) entry.marked = 'unclear'
      collector.add(entry.row, remarks, matching)
    }
    const first = entries.get(entry.email)
    if (!first) return void entries.set(entry.email, entry)
    skipped.push({ row: entry.row, reason: `${entry.email} is a duplicate of row ${first.row}.` })
    merge(first, entry)
  })
  return { format: table.format, entries: [...entries.values()], skipped, ...collector.report() }
}
