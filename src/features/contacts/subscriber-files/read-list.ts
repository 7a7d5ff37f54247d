import { emailProblem, plainEmail } from '@/lib/base/email-address'
import type { FormatChoice } from '@/lib/tables/format'
import { readTable } from '@/lib/tables/read-table'
import { badFile, columnName, forEachWithPauses, type Row } from '@/lib/tables/rows'
import { quote, readAddress, readText } from './cells'
import { doubtAboutSheets, doubtAboutTitle } from './file-doubts'
import { findColumns } from './find-columns'
import { findTable } from './find-table'
import type { ColumnChoices } from './meanings'
import { latest, readEntry, strongest, type Entry } from './read-entry'
import { markReader } from './read-marks'
import { gatherRemarks } from './remarks'
import type { Skipped } from './report'
import { addToSurvey, emptySurvey } from './survey'
import { readAnswer } from './words'

export type ListOptions = FormatChoice & {
  fileName?: string
  columns?: ColumnChoices
  /** True if everyone in the file has opted out; false if staff say that it is no such list. */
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

function whyNoAddress(typed: string) {
  const reason = `${quote(readText(typed) || typed)} is not a valid email address.`
  return plainEmail(typed) ? `${reason} ${emailProblem(typed)}` : reason
}

async function findPeople({ header, body, addresses }: ReturnType<typeof findTable>) {
  const people: Person[] = []
  const skipped: Skipped[] = []
  await forEachWithPauses(body, ({ row, cells }) => {
    const isAlone = Boolean(header) || !holdsManyPeople({ row, cells })
    for (const typed of isAlone ? [cells[addresses]] : cells.filter(Boolean)) {
      const address = readAddress(typed)
      if (address) people.push({ row, cells: isAlone ? cells : [], address })
      else if (!typed) skipped.push({ row, reason: 'The row has no email address.' })
      else skipped.push({ row, reason: whyNoAddress(typed) })
    }
  })
  return { people, skipped }
}

async function surveyColumns(people: Person[], least: number) {
  const filledWidth = (cells: string[]) => cells.findLastIndex(Boolean) + 1
  const width = people.reduce((most, { cells }) => Math.max(most, filledWidth(cells)), least)
  if (width > MAX_COLUMNS) throw badFile('The file has more than 1,000 columns. Remove some.')
  const surveys = Array.from({ length: width }, emptySurvey)
  await forEachWithPauses(people, ({ cells }) =>
    surveys.forEach((one, at) => addToSurvey(one, cells[at])),
  )
  return surveys
}

/** The more cautious mark holds, whichever row comes first. */
function merge(first: Entry, again: Entry) {
  const left = [first, again].filter(({ marked }) => marked === 'left').map(({ leftAt }) => leftAt)
  first.leftAt = left.includes(undefined) ? undefined : latest(left)
  first.marked = strongest([first.marked, again.marked])
  if (again.refusesAds) first.refusesAds = true
  if (again.tags) first.tags = [...new Set([...(first.tags ?? []), ...again.tags])]
}

function chosenAddresses(choices: ColumnChoices) {
  const names = Array.from({ length: MAX_COLUMNS }, (_, at) => columnName(at))
  const at = names.findIndex((name) => choices[name]?.as === 'email')
  return at < 0 ? undefined : at
}

/** All that a file says, with one entry an address. It asks nothing of the database. */
export async function readList(bytes: Buffer, options: ListOptions = {}) {
  const { columns: choices = {}, fileName = '', optedOut } = options
  const table = await readTable(bytes, options)
  const found = findTable(table.rows, chosenAddresses(choices))
  const { header, headings, addresses } = found
  const { people, skipped } = await findPeople(found)
  const surveys = await surveyColumns(
    people,
    Math.max(headings.findLastIndex(Boolean), addresses) + 1,
  )
  const stray = Object.keys(choices).find(
    (name) => !surveys.some((_, at) => columnName(at) === name),
  )
  if (stray) throw badFile(`The file has no column ${stray}.`)
  const columns = findColumns(
    surveys,
    { headings, hasHeader: Boolean(header), addresses },
    (at) => choices[columnName(at)],
  ).map(markReader)

  const hasStatuses = columns.some(
    ({ meaning, survey }) =>
      ['left', 'leftIfFilled', 'answers'].includes(meaning) ||
      (meaning === 'status' && survey.seen.word.size + survey.seen.code.size > 0),
  )
  const doubts = [
    ...(optedOut === undefined ? doubtAboutTitle(table, fileName, { ...found, hasStatuses }) : []),
    ...(options.sheet ? [] : await doubtAboutSheets(table)),
  ]
  const filled = columns.filter(({ survey }) => survey.filled)
  const gathered = gatherRemarks(table, columns, header)
  const entries = new Map<string, Entry>()
  await forEachWithPauses(people, (person) => {
    const { entry, remarks } = readEntry(person, person.address, filled)
    if (optedOut) entry.marked = 'left'
    if (entry.marked !== 'left' && entry.marked !== 'never') {
      const held = doubts.filter(({ holdsFor }) => holdsFor(entry))
      if (held.length) entry.marked = 'unclear'
      gathered.add(entry.row, remarks, held)
    }
    const first = entries.get(entry.email)
    if (!first) return void entries.set(entry.email, entry)
    skipped.push({ row: entry.row, reason: `${entry.email} is a duplicate of row ${first.row}.` })
    merge(first, entry)
  })
  return { format: table.format, entries: [...entries.values()], skipped, ...gathered.report() }
}
