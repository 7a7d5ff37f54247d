import type { mongo } from 'mongoose'
import type { ADDRESSED } from '@/features/platform/addresses/former-addresses'
import { ERASED } from '@/lib/cms/erase'
import { ROWS } from './identify'
import { phoneDigits, searchText } from './matching'

type Contact = { name?: string; email?: string; phone?: string }
type Row = Contact & { id: string; isBooker?: boolean }

export type StoredContact = Contact &
  Partial<Record<(typeof ROWS)[number], Row[]>> & {
    _id: mongo.ObjectId
    formerAddresses?: { email: string }[]
    mode?: string
    isDemo?: boolean
  }

/** All that a search reads. None of it is sealed. */
export const ENTRY_FIELDS = Object.fromEntries(
  [
    ...['name', 'email', 'phone', 'formerAddresses.email', 'mode', 'isDemo'],
    ...ROWS.flatMap((list) =>
      ['id', 'name', 'email', 'phone', 'isBooker'].map((field) => `${list}.${field}`),
    ),
  ].map((path) => [path, 1]),
)

/** One mention of a person: a record of their own, or a row on a booking. */
export type Entry = Contact & {
  id: string
  source: (typeof ADDRESSED)[number] | (typeof ROWS)[number]
  /** The id of the record that holds it. */
  record: string
  isTrial: boolean
  text: string
  digits: string
}

export function entriesOf(slug: (typeof ADDRESSED)[number], record: string, stored: StoredContact) {
  const isTrial = stored.mode ? stored.mode !== 'live' : Boolean(stored.isDemo)
  const entries: Entry[] = []
  function add(source: Entry['source'], id: string, contact: Contact, former: string[] = []) {
    const { name, email, phone } = contact
    if (!email && (!name || name === ERASED)) return
    const text = searchText(name, email, ...former)
    const digits = phone ? phoneDigits(phone) : ''
    entries.push({ id, source, record, isTrial, name, email, phone, text, digits })
  }
  const former = stored.formerAddresses?.map(({ email }) => email)
  add(slug, record, stored, former)
  for (const list of ROWS)
    for (const row of stored[list] ?? [])
      add(list, row.id, row.isBooker ? { name: row.name, email: stored.email } : row)
  return entries
}
