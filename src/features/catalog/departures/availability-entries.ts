import { nextLapse, type Seats, type View } from '@/features/catalog/seats/rules'
import { availabilityOf, type BookableDeparture } from './queries'
import { endOfLocalDay } from './rules'

/** One departure's part of the answer. */
export type Entry = {
  departure: BookableDeparture
  seats: Seats | undefined
  /** Undefined if the departure is not on offer. */
  json: string | undefined
  /** The instant from which `json` may be wrong although nothing was changed. */
  until: number
}

export function entryOf(departure: BookableDeparture, seats: Seats | undefined, view: View): Entry {
  const shown = seats && availabilityOf(departure, seats, view)
  // Prices, the amount due and the end of the trip go by the day where the trip takes place.
  const tomorrow = endOfLocalDay(departure, view.at).getTime()
  const until = Math.min(tomorrow, seats ? nextLapse(seats, view) : Infinity)
  return { departure, seats, json: shown && JSON.stringify(shown), until }
}

const listOf = (entries: Entry[]) =>
  Buffer.from(`{"departures":[${entries.flatMap(({ json }) => json ?? []).join()}]}`)

const EMPTY = listOf([])

/** Returns a function that gives the list of one tour, or of all listed tours. Each is made once. */
export function listsOf(entries: Entry[]) {
  const slugs = new Set(entries.map(({ departure }) => departure.tour.slug))
  const lists = new Map<string, Buffer<ArrayBuffer>>()
  return (slug = '') => {
    if (slug && !slugs.has(slug)) return EMPTY
    const list =
      lists.get(slug) ??
      listOf(
        entries.filter(({ departure: { tour } }) => (slug ? tour.slug === slug : !tour.unlisted)),
      )
    lists.set(slug, list)
    return list
  }
}
