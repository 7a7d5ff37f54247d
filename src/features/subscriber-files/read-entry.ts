import type { CsvRow } from '@/lib/csv-rows'
import { readAddress, readStatus, readText, saysNo, saysYes } from './cells'
import { readConsentDate } from './consent-date'
import type { Layout } from './find-columns'
import type { Meaning } from './headings'
import type { Skipped } from './report'

export const DETAILS = ['name', 'city', 'country', 'source'] as const
export type Details = Partial<Record<(typeof DETAILS)[number], string>>

/** What one row says about one person. */
export type Entry = {
  row: number
  email: string
  details: Details
  /** Set where the file itself says that this person is no recipient. */
  marked?: 'left' | 'waiting'
  /** Without a heading, what we took for a name may be a remark or a town. */
  nameIsGuess?: true
  consent?: { givenAt: Date; source: string }
  notes: string[]
}

const MAX_DETAIL = 200

const quote = (text: string) => `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`

/** The consent, or why the row falls short of one. */
function readConsent(answer: string, date: string, source: string) {
  if (answer && !saysYes(answer)) return date && `the row says ${quote(answer)}`
  if (!date || !source) return (answer || date || source) && 'it needs both a date and a source'
  const givenAt = readConsentDate(date)
  if (typeof givenAt === 'string') return `the date ${quote(date)} ${givenAt}`
  return { givenAt, source }
}

function fullName(name: string, first: string, last: string) {
  // Beside a first name, "Name" is the surname in many lists.
  if (name && first && !last && !name.includes(first)) return `${first} ${name}`
  if (name && last && !first && !name.includes(last)) return `${name} ${last}`
  return name || `${first} ${last}`.trim()
}

export function readEntry({ row, cells }: CsvRow, { header, meanings }: Layout): Entry | Skipped {
  const typed = cells[meanings.indexOf('email')]
  if (!typed) return { row, reason: 'The row has no email address.' }
  const address = readAddress(typed)
  if (!address)
    return { row, reason: `${quote(readText(typed) || typed)} is not a valid email address.` }

  const one = (meaning: Meaning) => readText(cells[meanings.indexOf(meaning)])
  const all = (meaning: Meaning) =>
    meanings.flatMap((taken, at) => (taken === meaning && readText(cells[at])) || [])
  const entry: Entry = { row, email: address.email, details: {}, notes: [] }

  const name = fullName(one('name'), one('firstName'), one('lastName')) || readText(address.name)
  for (const field of DETAILS) {
    const value = field === 'name' ? name : one(field)
    if (value.length > MAX_DETAIL)
      entry.notes.push(`The ${field} was left out: it has more than ${MAX_DETAIL} characters.`)
    else if (value) entry.details[field] = value
  }

  if (!header && one('name')) entry.nameIsGuess = true

  const statuses = all('status').map(readStatus)
  const unknown = all('status')[statuses.indexOf('unknown')]
  if (statuses.includes('left') || !all('left').every(saysNo)) entry.marked = 'left'
  else if (statuses.includes('waiting') || unknown) entry.marked = 'waiting'
  if (unknown) entry.notes.push(`Not taken as opted in: the status ${quote(unknown)} is unclear.`)

  const consent = readConsent(one('consent'), one('consentDate'), one('consentSource'))
  if (typeof consent !== 'string') entry.consent = consent
  else if (consent) entry.notes.push(`No advertising consent was stored: ${consent}.`)
  return entry
}
