import { MAX_TAG_LENGTH, tidyTags } from '@/features/contacts/subscribers/tags'
import { quote, readText } from '@/lib/tables/cells'
import type { Row } from '@/lib/tables/rows'
import { readTags } from './cells'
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
  /**
   * The address as typed, if it had full-width letters or ligatures. An erasure may have hashed
   * that spelling before such letters were normalised.
   */
  typedAs?: string
  details: Details
  /** Set when the file says, or may say, that this person must not be mailed. */
  marked?: Mark
  /** When the person opted out, if the file says. */
  leftAt?: Date
  optedInAt?: Date
  tags?: string[]
  /** The column had no heading, so the name may really be a remark or a town. */
  nameIsGuess?: true
  consent?: { givenAt: Date; source: string }
  /** The row says no to advertising. */
  refusesAds?: true
  notes: string[]
}

/** A problem with a cell. The report mentions it once for the whole column. */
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

/** Returns the consent, or the reason why the row does not give a valid consent. */
function readConsent(answer: string, date: string, source: string) {
  if (answer && !['yes', 'subscribed'].includes(readAnswer(answer)))
    return date && `the row says ${quote(answer)}`
  if (!date || !source) return (answer || date || source) && 'it needs both a date and a source'
  const givenAt = readDate(date)
  if (typeof givenAt === 'string') return `the date ${quote(date)} ${givenAt}`
  return { givenAt, source }
}

function fullName(name: string, first: string, last: string) {
  // Many lists that have a first name column use "Name" for the surname.
  if (name && first && !last && !name.includes(first)) return `${first} ${name}`
  if (name && last && !first && !name.includes(last)) return `${name} ${last}`
  return name || `${first} ${last}`.trim()
}

type Cell = { at: number; meaning: Meaning; cell: string; mark?: Mark }

/** Whether and when the person opted in or out. */
function readSubscription(cells: Cell[]) {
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
  // Some tools keep the opt-out date after the person has subscribed again.
  const hasResubscribed =
    leftAt &&
    optedInAt &&
    optedInAt > leftAt &&
    cells.some(({ meaning, cell }) => meaning === 'status' && readAnswer(cell) === 'subscribed') &&
    cells.every(({ mark, cell }) => !mark || (mark === 'left' && dateIn(cell)))
  return { subscription: hasResubscribed ? { optedInAt } : { marked, leftAt, optedInAt }, remarks }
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
  const firstValue = (wanted: Meaning) =>
    cells.find(({ meaning, cell }) => meaning === wanted && cell)?.cell ?? ''
  const { subscription, remarks } = readSubscription(cells)
  const entry: Entry = {
    row,
    email: address.email,
    ...(address.typedAs && { typedAs: address.typedAs }),
    details: {},
    ...subscription,
    notes: [],
  }

  const name =
    fullName(firstValue('name'), firstValue('firstName'), firstValue('lastName')) ||
    readText(address.name)
  for (const field of DETAILS) {
    const value = field === 'name' ? name : firstValue(field)
    if (value.length > MAX_DETAIL)
      entry.notes.push(`The ${field} was left out: it has more than ${MAX_DETAIL} characters.`)
    else if (value) entry.details[field] = value
  }
  if (firstValue('name') && columns.some((column) => column.isGuessedName)) entry.nameIsGuess = true

  const tags = tidyTags(
    cells.flatMap(({ meaning, cell }) => (meaning === 'tags' ? readTags(cell) : [])),
  )
  if (tags.length) entry.tags = tags.filter((tag) => tag.length <= MAX_TAG_LENGTH)
  if (tags.some((tag) => tag.length > MAX_TAG_LENGTH))
    entry.notes.push(`A tag was left out: it has more than ${MAX_TAG_LENGTH} characters.`)

  if (['no', 'left'].includes(readAnswer(firstValue('consent')))) entry.refusesAds = true
  const consent = readConsent(
    firstValue('consent'),
    firstValue('consentDate'),
    firstValue('consentSource'),
  )
  if (typeof consent !== 'string') entry.consent = consent
  else if (consent) entry.notes.push(`No advertising consent was stored: ${consent}.`)
  return { entry, remarks }
}
