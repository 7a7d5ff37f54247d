import type { Payload } from 'payload'
import { noteSeatChange, seatChanges, takeSeatChanges } from '@/features/catalog/seats/seat-changes'
import { seatMapsOf, viewNow } from '@/features/catalog/seats/seat-maps'
import { now } from '@/lib/base/clock'
import { withLock } from '@/lib/base/lock'
import { processWide } from '@/lib/base/process-wide.mjs'
import { contentVersion } from '@/lib/runtime/content-version.mjs'
import { entryOf, listsOf, type Entry } from './availability-entries'
import { bookableDepartures, listedDepartures } from './queries'

/** The answers of `GET /api/availability`, and what they were made from. */
type Board = {
  entries: Entry[]
  lists: ReturnType<typeof listsOf>
  version: number
  changeCount: number
  /** When it was worked out, and when time alone first changes one of its entries. */
  from: number
  until: number
}

type Moment = Pick<Board, 'version' | 'changeCount'>

const memory = processWide<{ board?: Board }>('availability', {})

const thisMoment = (): Moment => ({ version: contentVersion(), changeCount: seatChanges.count })

function isCurrent(board: Board, { version, changeCount }: Moment) {
  const at = now().getTime()
  return (
    board.version >= version &&
    board.changeCount >= changeCount &&
    board.from <= at &&
    at < board.until
  )
}

async function readAll(payload: Payload) {
  const departures = await bookableDepartures(payload, listedDepartures)
  const maps = await seatMapsOf(
    payload,
    departures.map(({ id }) => id),
  )
  const view = viewNow()
  return departures.map((departure) => entryOf(departure, maps.get(departure.id), view))
}

/** Reads only the seats that have changed, and keeps every entry that is still right. */
async function readChanged(payload: Payload, entries: Entry[], changed: Set<string>) {
  const maps = changed.size ? await seatMapsOf(payload, [...changed]) : undefined
  const view = viewNow()
  return entries.map((entry) => {
    const { departure, seats, until } = entry
    if (changed.has(departure.id)) return entryOf(departure, maps?.get(departure.id), view)
    return until > view.at.getTime() ? entry : entryOf(departure, seats, view)
  })
}

async function update(payload: Payload, before: Board | undefined): Promise<Board> {
  const version = contentVersion()
  const { count, departures: changed } = takeSeatChanges()
  // Departures that had ended were not read, so a clock that was set back needs them all again.
  const canKeep = changed && before?.version === version && before.from <= now().getTime()
  const entries = await (canKeep ? readChanged(payload, before.entries, changed) : readAll(payload))
  const isSame = canKeep && entries.every(({ json }, at) => json === before.entries[at]?.json)
  return {
    entries,
    lists: isSame ? before.lists : listsOf(entries),
    version,
    changeCount: count,
    from: now().getTime(),
    until: entries.reduce((first, { until }) => Math.min(first, until), Infinity),
  }
}

/**
 * The JSON of the listed departures, or of one tour's, if nothing has changed since it was worked
 * out. It stays the same buffer for that long.
 */
export function availabilityInMemory(tour?: string) {
  const { board } = memory
  if (!board || !seatChanges.isWatched || !isCurrent(board, thisMoment())) return undefined
  return board.lists(tour)
}

/** The same, with every change up to this call. Callers who wait together share one read. */
export async function currentAvailability(payload: Payload, tour?: string) {
  if (!seatChanges.isWatched) noteSeatChange()
  const asked = thisMoment()
  const { lists } = await withLock('availability', async () => {
    if (memory.board && isCurrent(memory.board, asked)) return memory.board
    try {
      return (memory.board = await update(payload, memory.board))
    } catch (error) {
      // The changes that this update took would be lost.
      noteSeatChange()
      throw error
    }
  })
  return lists(tour)
}
