import type { TradeMode } from '@/features/platform/trade-mode/rules'

/**
 * Seats that are sold, held or offered. `id` is the id of a booking or a waiting party. `until` is
 * unset for a sale, and for an offer that has not been mailed yet.
 */
export type Claim = {
  id: string
  kind: 'sold' | 'held' | 'offered'
  seats: number
  until?: Date
  mode: TradeMode
}

export type Party = { id: string; seats: number; mode: TradeMode }

export type SaleTerms = { capacity: number; fullyBooked: boolean; salesEnd: Date }

/** Everything that decides who gets a seat on one departure. */
export type Seats = SaleTerms & { claims: Claim[]; queue: Party[] }

export type SaleStatus = 'open' | 'full' | 'closed'

/** The time at which seats are counted, and which trade modes are included. */
export type View = { at: Date; counts: (mode: TradeMode) => boolean }

/** A claim expires at `until`, even if it is still stored. */
const isLive = (claim: Claim, { at, counts }: View) =>
  counts(claim.mode) && (!claim.until || claim.until > at)

export const liveClaim = (seats: Seats, id: string, view: View) =>
  seats.claims.find((claim) => claim.id === id && isLive(claim, view))

export const seatsTaken = ({ claims }: Seats, view: View) =>
  claims.filter((claim) => isLive(claim, view)).reduce((sum, claim) => sum + claim.seats, 0)

export const seatsUnclaimed = (seats: Seats, view: View) =>
  Math.max(0, seats.capacity - seatsTaken(seats, view))

const isOnSale = ({ fullyBooked, salesEnd }: SaleTerms, { at }: View) =>
  !fullyBooked && at < salesEnd

/**
 * The waiting parties to offer the free seats to, in queue order. A party that is too large is
 * skipped and keeps its place.
 */
export function partiesToOffer(seats: Seats, view: View): Party[] {
  if (!isOnSale(seats, view)) return []
  let free = seatsUnclaimed(seats, view)
  return seats.queue.filter((party) => {
    const fits = view.counts(party.mode) && party.seats <= free
    if (fits) free -= party.seats
    return fits
  })
}

/**
 * What the public can book. Seats due to the waiting list are excluded, even before the offers are
 * sent.
 */
export function saleState(seats: Seats, view: View): { status: SaleStatus; seatsLeft: number } {
  if (view.at >= seats.salesEnd) return { status: 'closed', seatsLeft: 0 }
  const promised = partiesToOffer(seats, view).reduce((sum, party) => sum + party.seats, 0)
  const seatsLeft = seats.fullyBooked ? 0 : seatsUnclaimed(seats, view) - promised
  return { status: seatsLeft > 0 ? 'open' : 'full', seatsLeft }
}

/** The next instant at which a claim lapses or sales end, in milliseconds. Infinity if none will. */
export const nextLapse = ({ claims, salesEnd }: Seats, { at }: View) =>
  Math.min(
    ...[salesEnd, ...claims.map(({ until }) => until)].flatMap((end) =>
      end && end > at ? end.getTime() : [],
    ),
  )

/** The most seats that the booking or party `id` can have: its own plus those on sale. */
export const seatsWithinReach = (seats: Seats, id: string, view: View) =>
  (liveClaim(seats, id, view)?.seats ?? 0) + saleState(seats, view).seatsLeft

/** Removes `id` from both the claims and the queue. */
export const without = (seats: Seats, id: string): Seats => ({
  ...seats,
  claims: seats.claims.filter((claim) => claim.id !== id),
  queue: seats.queue.filter((party) => party.id !== id),
})

export function withClaim(seats: Seats, claim: Claim): Seats {
  const rest = without(seats, claim.id)
  return { ...rest, claims: [...rest.claims, claim] }
}

/** Inserts a party by the time it joined (ids sort by time), however late it confirmed. */
export function withWaiting(seats: Seats, party: Party): Seats {
  const later = seats.queue.findIndex(({ id }) => id > party.id)
  const place = later < 0 ? seats.queue.length : later
  return { ...seats, queue: [...seats.queue.slice(0, place), party, ...seats.queue.slice(place)] }
}

export function seatsByKind({ claims, queue }: Seats, view: View) {
  const total = (kind: Claim['kind']) =>
    claims
      .filter((claim) => claim.kind === kind && isLive(claim, view))
      .reduce((sum, claim) => sum + claim.seats, 0)
  return {
    sold: total('sold'),
    held: total('held'),
    offered: total('offered'),
    waiting: queue.filter(({ mode }) => view.counts(mode)).length,
  }
}
