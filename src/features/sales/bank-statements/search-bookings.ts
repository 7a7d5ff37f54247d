import type { PayloadRequest } from 'payload'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { slugify } from '@/lib/base/slug'
import { modelOf } from '@/lib/db/model'
import { bareReference } from './find-references'
import { bookingsById, summariesOf } from './queries'

const MOST_FOUND = 6
const SHORTEST_WORD = 2

/** Banks write Müller as MUELLER or MULLER. */
const wordsOf = (text: string) =>
  slugify(text)
    .replace(/([aou])e/g, '$1')
    .split('-')

/** The bookings with the most of these words in their name or reference. Those that owe come first. */
export async function searchBookings(req: PayloadRequest, search: string) {
  const wanted = wordsOf(search).filter((word) => word.length >= SHORTEST_WORD)
  const typed = wanted.join('')
  const all = await modelOf(req.payload, 'bookings')
    .find(countedFilter('bookings'), { name: 1, reference: 1, dueCents: 1 })
    .sort({ _id: -1 })
    .lean()
  const ids = all
    .map(({ _id, name, reference, dueCents }) => {
      const words = [...wordsOf(name ?? ''), bareReference(reference)]
      const hits = typed.includes(bareReference(reference))
        ? Infinity
        : wanted.filter((word) => words.some((each) => each.startsWith(word))).length
      return { id: String(_id), hits, owes: Number(Number(dueCents) > 0) }
    })
    .filter(({ hits, owes }) => (wanted.length ? hits : owes))
    .sort((a, b) => b.hits - a.hits || b.owes - a.owes)
    .slice(0, MOST_FOUND)
    .map(({ id }) => id)
  const found = await summariesOf(req, await bookingsById(req, ids))
  return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}
