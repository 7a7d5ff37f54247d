import { MAX_TAG_LENGTH, tidyTags } from '@/features/contacts/subscribers/tags'
import type { Row } from '@/lib/tables/rows'
import { quote, readTags, readText } from './cells'
import type { Meaning } from './meanings'
import { looksLikeDate, readDate } from './read-date'
import type { Mark, MarkReader } from './read-marks'
import { readAnswer } from './words'

export const DETAILS = ['name', 'city', 'country', 'source'] as const
export type Details = Partial<Record<(typeof DETAILS)[number], string>>

/** What one row says about one person. */
export type Entry = {
  row: number
  email: string
  /** With its wide letters or ligatures, as an erasure may have hashed it before they were respelt. */
  typedAs?: string
  details: Details
  /** Set where the file itself says, or may say, that this person is no recipient. */
  marked?: Mark
  /** When they left, if the file says. */
  leftAt?: Date
  optedInAt?: Date
  tags?: string[]
  /** Without a heading, what we took for a name may be a remark or a town. */
  nameIsGuess?: true
  consent?: { givenAt: Date; source: string }
  /** The row says no to advertising. */
  refusesAds?: true
  notes: string[]
}

/** What was wrong with a cell, to be told once for its column. */
export type Remark = { at: number; cell: string; about: 'unclear' | 'date' }

const MAX_DETAIL = 200
const STRONGEST_FIRST: Mark[] = ['left', 'never', 'unclear', 'waiting']

export const strongest = (marks: (Mark | undefined)[]) =>
  STRONGEST_FIRST.find((mark) => marks.includes(mark))

export const latest = (dates: (Date | undefined)[]) =>
  dates.filter((date) => date !== undefined).sort((a, b) => +b - +a)[0]

function dateIn(cell: string) {
  const date = readDate(cell)
  return typeof date === 'string' ? undefined : date
}

/** The consent, or why the row falls short of one. */
function readConsent(answer: string, date: string, source: string) {
  if (answer && !['yes', 'subscribed'].includes(readAnswer(answer)))
    return date && `the row says ${quote(answer)}`
  if (!date || !source) return (answer || date || source) && 'it needs both a date and a source'
  const givenAt = readDate(date)
  if (typeof givenAt === 'string') return `the date ${quote(date)} ${givenAt}`
  return { givenAt, source }
}

function fullName(name: string, first: string, last: string) {
  // Beside a first name, "Name" is the surname in many lists.
  if (name && first && !last && !name.includes(first)) return `${first} ${name}`
  if (name && last && !first && !name.includes(last)) return `${name} ${last}`
  return name || `${first} ${last}`.trim()
}

type Cell = { at: number; meaning: Meaning; cell: string; mark?: Mark }

/** Whether and when the person opted in or out. */
function readStanding(cells: Cell[]) {
  const remarks: Remark[] = cells
    .filter(({ mark }) => mark === 'unclear')
    .map(({ at, cell }) => ({ at, cell, about: 'unclear' }))
  const optIns = cells.filter(
    ({ meaning, cell }) =>
      cell && (meaning === 'optedInAt' || (meaning === 'status' && looksLikeDate(cell))),
  )
  const optedInAt = optIns.map(({ cell }) => dateIn(cell)).find(Boolean)
  if (optIns[0] && !optedInAt) remarks.push({ ...optIns[0], about: 'date' })
  const leftAt = latest(cells.filter(({ mark }) => mark === 'left').map(({ cell }) => dateIn(cell)))
  const marked = strongest(cells.map(({ mark }) => mark))
  // Some tools keep the date of an opt-out after its person has come back.
  const isBack =
    leftAt &&
    optedInAt &&
    optedInAt > leftAt &&
    cells.some(({ meaning, cell }) => meaning === 'status' && readAnswer(cell) === 'subscribed') &&
    cells.every(({ mark, cell }) => !mark || (mark === 'left' && dateIn(cell)))
  return { standing: isBack ? { optedInAt } : { marked, leftAt, optedInAt }, remarks }
}

export function readEntry(
  { row, cells: typed }: Row,
  address: { email: string; name: string; typedAs?: string },
  columns: MarkReader[],
) {
  const cells = columns.map(({ at, meaning, read }) => {
    const cell = readText(typed[at])
    return { at, meaning, cell, mark: read(cell) }
  })
  const one = (wanted: Meaning) =>
    cells.find(({ meaning, cell }) => meaning === wanted && cell)?.cell ?? ''
  const { standing, remarks } = readStanding(cells)
  const entry: Entry = {
    row,
    email: address.email,
    ...(address.typedAs && { typedAs: address.typedAs }),
    details: {},
    ...standing,
    notes: [],
  }

  const name = fullName(one('name'), one('firstName'), one('lastName')) || readText(address.name)
  for (const field of DETAILS) {
    const value = field === 'name' ? name : one(field)
    if (value.length > MAX_DETAIL)
      entry.notes.push(`The ${field} was left out: it has more than ${MAX_DETAIL} characters.`)
    else if (value) entry.details[field] = value
  }
  if (one('name') && columns.some((column) => column.isGuessedName)) entry.nameIsGuess = true

  const tags = tidyTags(
    cells.flatMap(({ meaning, cell }) => (meaning === 'tags' ? readTags(cell) : [])),
  )
  if (tags.length) entry.tags = tags.filter((tag) => tag.length <= MAX_TAG_LENGTH)
  if (tags.some((tag) => tag.length > MAX_TAG_LENGTH))
    entry.notes.push(`A tag was left out: it has more than ${MAX_TAG_LENGTH} characters.`)

  if (['no', 'left'].includes(readAnswer(one('consent')))) entry.refusesAds = true
  const consent = readConsent(one('consent'), one('consentDate'), one('consentSource'))
  if (typeof consent !== 'string') entry.consent = consent
  else if (consent) entry.notes.push(`No advertising consent was stored: ${consent}.`)
  return { entry, remarks }
}
