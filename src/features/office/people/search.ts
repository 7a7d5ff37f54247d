import type { mongo } from 'mongoose'
import type { Payload } from 'payload'
import { ADDRESSED } from '@/features/platform/addresses/former-addresses'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { groupBy } from '@/lib/base/lists'
import { ERASED } from '@/lib/cms/erase'
import { untypedCollection } from '@/lib/db/model'
import { ROWS } from './identify'

const MAX_FOUND = 30

const roles = {
  bookings: 'Booker',
  inquiries: 'Inquirer',
  subscribers: 'Subscriber',
  'waiting-list': 'Waiting party',
  formerHolders: 'Earlier holder',
  travellers: 'Traveller',
}

const bare = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** The Latin letters with accents, by the letter without. */
const accented = groupBy(
  Array.from({ length: 0x250 - 0xc0 }, (_, index) => String.fromCodePoint(0xc0 + index)),
  bare,
)

/** “jose” finds “José”, and no sign has a meaning of its own. */
function patternFor(word: string) {
  const letters = [...word.normalize()].map((letter) => {
    const variants = accented.get(bare(letter))
    return variants
      ? `[${bare(letter)}${variants.join('')}]`
      : letter.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')
  })
  return new RegExp(letters.join(''), 'iu')
}

type Match = { id: string; name?: string; email?: string; role: string }

const having = (patterns: RegExp[], ...fields: string[]) => ({
  $and: patterns.map(({ source }) => ({
    $or: fields.map((field) => ({ [field]: { $regex: source, $options: 'i' } })),
  })),
})

// One person often has several records.
const newest = { sort: { _id: -1 }, limit: MAX_FOUND * 3 } as const

async function inRecords(payload: Payload, patterns: RegExp[]) {
  const matches: Match[] = []
  const filter = having(patterns, 'name', 'email', 'formerAddresses.email')
  for (const slug of ADDRESSED.toSorted()) {
    const found = untypedCollection(payload, slug).find(
      { ...filter, ...countedFilter(slug) },
      { ...newest, projection: { name: 1, email: 1 } },
    )
    for await (const { _id, name, email } of found)
      matches.push({ id: String(_id), name, email, role: roles[slug] })
  }
  return matches
}

async function inRows(payload: Payload, patterns: RegExp[]) {
  const matches: Match[] = []
  for (const list of ROWS) {
    const found = untypedCollection(payload, 'bookings').find(
      { [list]: { $elemMatch: having(patterns, 'name', 'email') }, ...countedFilter('bookings') },
      { ...newest, projection: { email: 1, [list]: 1 } },
    )
    for await (const booking of found)
      for (const { id, name, email, isBooker } of booking[list] as mongo.Document[])
        if (patterns.every((pattern) => pattern.test(`${name ?? ''} ${email ?? ''}`)))
          matches.push({ id, name, email: isBooker ? booking.email : email, role: roles[list] })
  }
  return matches
}

/** Finds people by any words of their name or address, a former address included. */
export async function searchPeople(payload: Payload, query: string) {
  const patterns = query.split(/\s+/).map(patternFor)
  const matches = [...(await inRecords(payload, patterns)), ...(await inRows(payload, patterns))]
  const known = matches.filter(({ name, email }) => email || name !== ERASED)
  const people = [...groupBy(known, ({ id, email }) => email || id).values()].map((records) => ({
    id: records[0]?.id ?? '',
    name: records.find(({ name }) => name)?.name ?? '',
    email: records[0]?.email ?? '',
    roles: [...new Set(records.map(({ role }) => role))],
  }))
  return { people: people.slice(0, MAX_FOUND), hasMore: people.length > MAX_FOUND }
}

export type Found = Awaited<ReturnType<typeof searchPeople>>
