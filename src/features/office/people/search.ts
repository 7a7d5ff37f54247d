import type { Payload } from 'payload'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { groupBy } from '@/lib/base/lists'
import { currentDirectory } from './directory'
import type { Entry } from './entries'
import { closeness, hasWords, isSamePhone, piecesOf, typedPhone, wordsOf } from './matching'

const MAX_FOUND = 30

/** Of equally close matches, those of an earlier source come first. */
const roles: Record<Entry['source'], string> = {
  bookings: 'Booker',
  inquiries: 'Inquirer',
  subscribers: 'Subscriber',
  'waiting-list': 'Waiting party',
  formerHolders: 'Earlier holder',
  travellers: 'Traveller',
}
const SOURCES = Object.keys(roles)

// One person often has several records.
const MAX_OF_A_KIND = MAX_FOUND * 3

/** The entries with this phone number, or these words in their name or addresses. Best first. */
export async function findEntries(payload: Payload, query: string) {
  const words = wordsOf(query)
  const phone = typedPhone(query)
  const countsTrials = siteMode() !== 'live'
  const isMatch = ({ text, digits }: Entry) =>
    hasWords(text, words) || (phone !== undefined && isSamePhone(digits, phone))
  const matches = Object.values(await currentDirectory(payload))
    .flatMap((list) => list.containing(piecesOf(words, phone)))
    .filter((entry) => isMatch(entry) && (countsTrials || !entry.isTrial))
  const rankOf = ({ source, text }: Entry) =>
    SOURCES.indexOf(source) - closeness(text, words) * SOURCES.length
  return [...groupBy(matches, rankOf)]
    .sort(([one], [other]) => one - other)
    .flatMap(([, oldestFirst]) => oldestFirst.slice(-MAX_OF_A_KIND).reverse())
}

/** The entries with one address are one person. */
export const peopleAmong = (entries: Entry[]) =>
  [...groupBy(entries, ({ email, name, record }) => email || `${record} ${name}`)].map(
    ([, own]) => ({
      id: own[0]?.id ?? '',
      name: own.find(({ name }) => name)?.name ?? '',
      email: own[0]?.email ?? '',
      phone: own.find(({ phone }) => phone)?.phone ?? '',
      roles: [...new Set(own.map(({ source }) => roles[source]))],
    }),
  )

/** Finds people by phone, or by any words of their name or address, a former address included. */
export async function searchPeople(payload: Payload, query: string) {
  const people = peopleAmong(await findEntries(payload, query))
  return { people: people.slice(0, MAX_FOUND), hasMore: people.length > MAX_FOUND }
}

export type Found = Awaited<ReturnType<typeof searchPeople>>
