import type { PayloadRequest } from 'payload'
import type { BookableDeparture } from '@/features/catalog/departures/queries'
import type { Day } from '@/lib/base/day'
import type { Note, Skipped } from '@/lib/tables/format'
import { forEachWithPauses } from '@/lib/tables/rows'
import { departureFinder, type Found } from './find-departures'
import { knownBookings, ownReferences } from './known-bookings'
import { matchRows, type Match } from './match-rows'
import { priceEntry, type Amounts } from './price-entry'
import type { Entry } from './read-entry'
import type { Unread } from './read-file'
import type { Question } from './report'
import { keysOfRow, listed } from './row-keys'

type Keyed = { entry: Entry; found: Found; keys: ReturnType<typeof keysOfRow> }

/** A row that becomes a booking, if its departure has the seats. */
export type Wanted = Amounts & Pick<Keyed, 'entry' | 'keys'> & { departure: BookableDeparture }

type File = { entries: Entry[]; unread: Unread[] }

function ask(about: Question['about'], doubts: Skipped[], what: string): Question[] {
  const [first] = doubts
  return first
    ? [
        {
          about,
          text: `Row ${first.row}: ${first.reason} ${what}`,
          rows: doubts.map(({ row }) => row),
        },
      ]
    : []
}

/** Rows that are not confirmed come last, so that they never take the place of one that is. */
async function withKeys(req: PayloadRequest, entries: Entry[]) {
  const findDeparture = await departureFinder(req)
  const rows = new Map<string, Keyed>()
  const skipped: Skipped[] = []
  const inOrder = entries.toSorted(
    (a, b) => Number(!b.whyNotConfirmed) - Number(!a.whyNotConfirmed),
  )
  await forEachWithPauses(inOrder, (entry) => {
    const found = findDeparture(entry.tour, entry.startDate)
    const keys = keysOfRow(req.payload, found.tourId ?? entry.tour, entry)
    const twin = rows.get(keys.row)?.entry.row
    if (!twin) return void rows.set(keys.row, { entry, found, keys })
    const reason = `It is a duplicate of row ${twin}. If it is a second booking, give it a reference of its own.`
    skipped.push({ row: entry.row, reason: entry.whyNotConfirmed ?? reason })
  })
  return { rows: [...rows.values()], skipped }
}

function noteOn({ whyNotConfirmed }: Entry, { as, booking }: Match) {
  if (whyNotConfirmed && booking.isConfirmed)
    return `The file does not list booking ${booking.reference} as confirmed, but here it is. An import cancels nothing.`
  if (as === 'changed')
    return `This is taken to be booking ${booking.reference}, though not every detail may agree. An import changes no booking.`
}

/** Decides all about each row except its seats. */
export async function planImport(
  req: PayloadRequest,
  file: File,
  addSimilar: boolean | undefined,
  today: Day,
) {
  const referenceOf = ({ reference }: { reference: string }) => reference.toUpperCase()
  const own = await ownReferences(req, [...file.entries, ...file.unread].map(referenceOf))
  const entries = file.entries.filter((entry) => !own.has(referenceOf(entry)))
  const unread = file.unread.filter((row) => !own.has(referenceOf(row)))
  let unchanged = file.entries.length + file.unread.length - entries.length - unread.length

  const { rows, skipped } = await withKeys(req, entries)
  const departures = new Set(rows.flatMap(({ found }) => found.departure ?? []))
  const known = await knownBookings(
    req,
    rows.flatMap(({ keys }) => listed(keys)),
    [...departures],
  )
  const matches = matchRows(
    rows,
    known.filter(({ reference }) => !own.has(reference)),
  )

  const wanted: Wanted[] = []
  const notes: Note[] = []
  const similar: Skipped[] = []
  for (const keyed of rows) {
    const { entry, found, keys } = keyed
    const { row } = entry
    const match = matches.get(keyed)
    if (match && match.as !== 'similar') {
      unchanged++
      const note = noteOn(entry, match)
      if (note) notes.push({ row, note })
    } else if (entry.whyNotConfirmed) skipped.push({ row, reason: entry.whyNotConfirmed })
    else if (!found.departure) skipped.push({ row, reason: found.reason })
    else {
      const amounts = priceEntry(entry, found.departure, today)
      if (typeof amounts === 'string') skipped.push({ row, reason: amounts })
      else if (match && !addSimilar)
        similar.push({
          row,
          reason: `It may be booking ${match.booking.reference} again: the name, address or reference is the same, but other details differ.`,
        })
      else wanted.push({ entry, keys, departure: found.departure, ...amounts })
    }
  }

  const unclear = unread.filter(({ hasUnclearDate }) => hasUnclearDate)
  return {
    wanted,
    unchanged,
    notes,
    skipped: [...skipped, ...similar, ...unread.map(({ row, reason }) => ({ row, reason }))],
    questions: [
      ...ask('dateOrder', unclear, 'Does the day or the month come first?'),
      ...ask(
        'addSimilar',
        addSimilar === undefined ? similar : [],
        'Are such rows further bookings?',
      ),
    ],
  }
}
