import type { Payload } from 'payload'
import { keyedHash } from '@/lib/base/keyed-hash'
import { slugify } from '@/lib/base/slug'
import type { Entry } from './read-entry'

/**
 * The ways in which a row can be a stored booking, the surest first. An imported booking keeps its
 * row's keys, so it is recognised whatever has happened to it since. Changing how a key is made
 * would make earlier files new again.
 */
export type Keys = {
  /** All that the row says. */
  row?: string
  /** The person and the file's own reference. */
  holder?: string
  /** The person, the size of the party and the money. */
  figures: string
  reference?: string
  email?: string
  name: string
}

type Figures = Pick<
  Entry,
  'name' | 'email' | 'startDate' | 'travellers' | 'priceCents' | 'paidCents'
>

/** Saving a file again can change capitals and spaces, and drop the zeros in front of a number. */
const plain = (text: string) => (slugify(text) || text).replace(/^0+/, '')

const hasher =
  (payload: Payload, tourId: string, { startDate }: Figures) =>
  (kind: keyof Keys, ...values: unknown[]) =>
    `${kind} ${keyedHash(payload, 'imported row', JSON.stringify([tourId, startDate, ...values])).slice(0, 22)}`

/** The keys that any booking has, by what it says now. */
export function keysOfFigures(payload: Payload, tourId: string, figures: Figures): Keys {
  const { email, travellers, priceCents, paidCents = 0 } = figures
  const key = hasher(payload, tourId, figures)
  const name = plain(figures.name)
  return {
    figures: key('figures', name, email, travellers, priceCents, paidCents),
    email: email && key('email', email),
    name: key('name', name),
  }
}

export function keysOfRow(payload: Payload, tourId: string, entry: Entry): Keys & { row: string } {
  const key = hasher(payload, tourId, entry)
  const keys = keysOfFigures(payload, tourId, entry)
  const { singleRooms, seatPriceCents, dueCents, paidOn, bookedOn, balanceDueDate } = entry
  const texts = [entry.reference, entry.notes, entry.requests, ...entry.others].map(plain)
  const [reference] = texts
  return {
    ...keys,
    row: key(
      'row',
      keys.figures,
      singleRooms,
      seatPriceCents,
      dueCents,
      paidOn,
      bookedOn,
      balanceDueDate,
      texts,
    ),
    ...(reference && {
      holder: key('holder', reference, keys.name),
      reference: key('reference', reference),
    }),
  }
}

export const listed = (keys: Partial<Keys>) => Object.values(keys).filter(Boolean)

export const referenceAmong = (keys: string[]) => keys.find((key) => key.startsWith('reference '))
