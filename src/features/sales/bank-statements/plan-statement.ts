import type { PayloadRequest } from 'payload'
import { paymentMethods } from '@/features/sales/ledger/labels'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { keyedHash } from '@/lib/base/keyed-hash'
import { formatEuros } from '@/lib/base/money'
import { slugify } from '@/lib/base/slug'
import { withAnd } from '@/lib/base/words'
import { forEachWithPauses } from '@/lib/tables/rows'
import type { Booking } from '@/payload-types'
import { referencesIn } from './find-references'
import { fitsOf, type Fit } from './fit-rules'
import type { Column } from './meanings'
import { bookingsById, knownReferences, recordedEntries, summariesOf } from './queries'
import type { Line } from './read-line'
import { groupBy, recognise, type Recognised, type Transfer } from './recognise'
import type { PreviewLine } from './report'

/** The booking that staff chose, by the line's row. */
export type Picks = Record<string, string>

type Named = Line & Transfer & { isPicked: boolean; whyNoBooking: string }

export type PlannedLine = { preview: PreviewLine; transfer: Transfer; revision?: number }

const HASH_LENGTH = 22

function whyNoBooking(found: { reference: string; counts: boolean }[], isPicked: boolean) {
  const references = withAnd(found.map(({ reference }) => reference))
  if (isPicked) return 'The chosen booking is gone, or is a trial. Choose another.'
  if (!found.length) return 'No booking’s reference is in it.'
  return found.some(({ counts }) => counts)
    ? `It names ${references}. Choose one, or record each part on its booking.`
    : `It names ${references}, but a trial booking takes no real money.`
}

async function withBookings(req: PayloadRequest, lines: Line[], columns: Column[], picks: Picks) {
  const hash = (...values: unknown[]) =>
    keyedHash(req.payload, 'statement line', JSON.stringify(values)).slice(0, HASH_LENGTH)
  const layout = hash(columns.map(({ heading, meaning }) => [heading, meaning]))
  const known = await knownReferences(req)
  const seen = new Map<string, number>()
  const transfers: Named[] = []
  await forEachWithPauses(lines, (line) => {
    const words = slugify(`${line.payer} ${line.text}`).split('-')
    const content = hash(line.day, line.amountCents, words.toSorted())
    seen.set(content, (seen.get(content) ?? 0) + 1)
    const found = referencesIn(words, known)
    const named = found.filter(({ counts }) => counts).map(({ id }) => id)
    const picked = picks[line.row]
    transfers.push({
      ...line,
      key: hash(content, seen.get(content)),
      layout,
      named,
      booking: picked ?? (named.length === 1 ? named[0] : undefined),
      isPicked: Boolean(picked),
      whyNoBooking: whyNoBooking(found, Boolean(picked)),
    })
  })
  return transfers
}

function describe({ as, entry }: Recognised, bookings: Map<string, Booking>) {
  const booking = bookings.get(entry.booking)
  const on = [booking?.reference, booking?.name && `(${booking.name})`].filter(Boolean).join(' ')
  const how = entry.line ? 'from a statement' : entry.isImported ? 'by an import' : 'by hand'
  if (as === 'recorded') return `Already recorded ${how}.`
  if (as === 'corrected') return `It was recorded on ${on}, and that was corrected.`
  const payment = `${formatEuros(entry.amountCents)} of ${formatDay(entry.day)}`
  const method = entry.method === 'cash' ? ` as ${paymentMethods.cash.toLowerCase()}` : ''
  return `It may be recorded already: ${on} has ${payment}, recorded ${how}${method}.`
}

function verdictOn(transfer: Named, fit?: Fit, known?: Recognised, history = '') {
  const verdict = (state: PreviewLine['state'], ...reasons: (string | undefined)[]) => ({
    state,
    reason: reasons.filter(Boolean).join(' '),
  })
  if (known?.as === 'recorded') return verdict('recorded', history)
  if (known?.as === 'maybe') return verdict('maybe-recorded', history)
  if (!fit) return verdict('no-booking', history, transfer.whyNoBooking)
  const isMatched = fit.fits && !known && !transfer.isPicked
  return verdict(isMatched ? 'matched' : 'check', history, fit.reason)
}

/** Works out what confirming each line would do. It writes nothing. */
export async function planStatement(
  req: PayloadRequest,
  { lines, columns }: { lines: Line[]; columns: Column[] },
  picks: Picks,
): Promise<PlannedLine[]> {
  const oldestFirst = lines.toSorted((a, b) => a.day.localeCompare(b.day))
  if (!oldestFirst[0]) return []
  const transfers = await withBookings(req, oldestFirst, columns, picks)
  // Bookings are read before the ledger. A payment that is recorded in between then raises a
  // revision beyond the one that was read, and confirming notices that.
  const wanted = await bookingsById(
    req,
    transfers.flatMap(({ booking }) => booking ?? []),
  )
  const recognised = recognise(transfers, await recordedEntries(req, oldestFirst[0].day))
  const bookings = new Map(wanted.map((booking) => [booking.id, booking]))
  const others = [...recognised.values()].map(({ entry }) => entry.booking)
  for (const booking of await bookingsById(
    req,
    others.filter((id) => !bookings.has(id)),
  ))
    bookings.set(booking.id, booking)
  const summaries = new Map(
    (await summariesOf(req, [...bookings.values()])).map((summary) => [summary.id, summary]),
  )

  // The lines that would start ticked come first, so that no other line uses up what is due.
  const isSecond = (transfer: Named) => Number(transfer.isPicked || recognised.has(transfer))
  const newOn = groupBy(
    transfers
      .filter((transfer) => (recognised.get(transfer)?.as ?? 'corrected') === 'corrected')
      .sort((a, b) => isSecond(a) - isSecond(b)),
    ({ booking }) => (booking ? [booking] : []),
  )
  const fits = new Map<Named | undefined, Fit>()
  for (const booking of wanted) {
    const own = newOn(booking.id)
    fitsOf(booking, own, now()).forEach((fit, at) => fits.set(own[at], fit))
  }

  return transfers.map((transfer) => {
    const { row, day, amountCents, payer, text, key, named } = transfer
    const known = recognised.get(transfer)
    const history = known && describe(known, bookings)
    const { state, reason } = verdictOn(transfer, fits.get(transfer), known, history)
    const id = (state === 'recorded' ? known?.entry.booking : transfer.booking) ?? ''
    const revision = state === 'recorded' ? undefined : bookings.get(id)?.revision
    const booking = summaries.get(id)
    const all = JSON.stringify([key, booking, revision, state, reason])
    const shown = revision ? keyedHash(req.payload, 'statement preview', all) : undefined
    const hasReference = named.length > 0
    return {
      preview: { row, day, amountCents, payer, text, state, reason, hasReference, booking, shown },
      transfer,
      revision,
    }
  })
}
