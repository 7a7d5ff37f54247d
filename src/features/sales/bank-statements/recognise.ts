import type { RecordedMethod } from '@/features/sales/ledger/labels'
import { addDays, daysBetween, type Day } from '@/lib/base/day'

/** What a ledger entry keeps of the line that it was confirmed from. None of it is the line's text. */
export type BankLine = {
  /** A keyed hash of the day, the amount, the words, and which of several identical lines it is. */
  key: string
  /** A keyed hash of the file's columns. Two files with the same columns date a transfer alike. */
  layout: string
  days: Day[]
  /** The bookings whose references it has. */
  named: string[]
}

export type Transfer = BankLine & {
  day: Day
  amountCents: number
  /** The booking that it would be recorded on. */
  booking?: string
}

/** A payment that staff recorded: by hand, by importing its booking, or from a statement. */
export type Entry = {
  id: string
  booking: string
  amountCents: number
  method: RecordedMethod
  day: Day
  recordedOn: Day
  isImported: boolean
  isCorrected: boolean
  line?: BankLine
}

export type Recognised = { as: 'recorded' | 'maybe' | 'corrected'; entry: Entry }

/** How far a booking date and a value date lie apart, or staff are ahead of the bank. */
const NEAR_DAYS = 7
/** A bank's charges can take this share of a transfer, or staff can leave them out. */
const CHARGES = 0.1

export function groupBy<Item>(items: Item[], keysOf: (item: Item) => string[]) {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!groups.has(key)) groups.set(key, [])
      groups.get(key)?.push(item)
    }
  }
  return (key: string) => groups.get(key) ?? []
}

const daysOf = (entry: Entry) => entry.line?.days ?? [entry.day]
const distance = (entry: Entry, { day }: Transfer) => Math.abs(daysBetween(entry.day, day))

/** The day that a wrong answer to "day or month first" would have given. */
export const swapped = (day: Day) => `${day.slice(0, 4)}-${day.slice(8)}-${day.slice(5, 7)}`

/** Whether the dates allow that the entry is the transfer. */
function datesAllow(entry: Entry, transfer: Transfer) {
  // Staff often leave the date at the day on which they record a payment, however late that is.
  if (!entry.line) return entry.recordedOn >= addDays(transfer.day, -NEAR_DAYS)
  if (entry.day === swapped(transfer.day)) return true
  if (entry.line.layout === transfer.layout) return entry.day === transfer.day
  return distance(entry, transfer) <= NEAR_DAYS
}

/** Whether staff may have recorded the transfer within another amount. */
function mayInclude(entry: Entry, transfer: Transfer) {
  if (entry.line || entry.method === 'cash' || entry.recordedOn < transfer.day) return false
  // An import has one entry for all that was paid, whatever its date.
  if (!entry.isImported && entry.day < addDays(transfer.day, -NEAR_DAYS)) return false
  return transfer.named.length > 1 || entry.amountCents >= transfer.amountCents * (1 - CHARGES)
}

/** Whether an entry of the same amount, on whichever booking, may be the transfer. */
function mayBeElsewhere(entry: Entry, transfer: Transfer) {
  if (!entry.line)
    return !transfer.named.length && entry.method !== 'cash' && transfer.days.includes(entry.day)
  const { named } = entry.line
  const nameOthers =
    named.length && transfer.named.length && !named.some((id) => transfer.named.includes(id))
  return !nameOthers && datesAllow(entry, transfer)
}

/**
 * Says which transfers the ledger has, or may have. Banks give a line no id that lasts through other
 * formats and columns, so this pairs lines with entries, the surest first. An entry pairs with only
 * one line, which is why two identical transfers both count.
 */
export function recognise<Each extends Transfer>(transfers: Each[], entries: Entry[]) {
  const found = new Map<Each, Recognised>()
  const paired = new Set<Entry>()
  const open = () => transfers.filter((transfer) => !found.has(transfer))
  const unpaired = () => entries.filter((entry) => !entry.isCorrected && !paired.has(entry))
  function pair(transfer: Each | undefined, entry: Entry | undefined, as: Recognised['as']) {
    if (!transfer || !entry) return
    found.set(transfer, { as, entry })
    paired.add(entry)
  }

  const byKey = groupBy(unpaired(), ({ line }) => (line ? [line.key] : []))
  for (const transfer of transfers) pair(transfer, byKey(transfer.key)[0], 'recorded')

  const facts = (cents: number, days: Day[], bookings: string[]) =>
    days.flatMap((day) => bookings.map((booking) => `${cents} ${day} ${booking}`))
  const factsOf = (entry: Entry) =>
    facts(entry.amountCents, daysOf(entry), [entry.booking, ...(entry.line?.named ?? [])])
  const byFacts = groupBy(
    unpaired().filter(({ method }) => method !== 'cash'),
    factsOf,
  )
  // One line's value date can be the next one's booking date, so booking dates are tried first.
  for (const dates of [1, 2]) {
    for (const transfer of open()) {
      const same = facts(transfer.amountCents, transfer.days.slice(0, dates), transfer.named)
        .flatMap(byFacts)
        // Other words under the same columns may be a second payer's, so they are only a doubt.
        .find((entry) => !paired.has(entry) && entry.line?.layout !== transfer.layout)
      pair(transfer, same, 'recorded')
    }
  }

  const byAmount = groupBy(open(), ({ booking, amountCents }) => [`${booking} ${amountCents}`])
  for (const entry of unpaired()) {
    const [nearest] = byAmount(`${entry.booking} ${entry.amountCents}`)
      .filter((transfer) => !found.has(transfer) && datesAllow(entry, transfer))
      .sort((one, other) => distance(entry, one) - distance(entry, other))
    pair(nearest, entry, 'maybe')
  }

  // Nothing says which line one of these entries is, so each warns on every line that it may be.
  const byBooking = groupBy(unpaired(), ({ booking }) => [booking])
  const byDay = groupBy(unpaired(), ({ amountCents, day }) => [`${amountCents} ${day}`])
  const corrected = groupBy(
    entries.filter(({ isCorrected }) => isCorrected),
    (entry) => [entry.line?.key ?? '', ...factsOf(entry)],
  )
  for (const transfer of open()) {
    const { key, booking, amountCents, day, days, named } = transfer
    const near = Array.from({ length: 2 * NEAR_DAYS + 1 }, (_, at) => addDays(day, at - NEAR_DAYS))
    let entry = [booking ?? '', ...named]
      .flatMap(byBooking)
      .find((each) => mayInclude(each, transfer))
    for (const other of [day, swapped(day), ...near])
      entry ??= byDay(`${amountCents} ${other}`).find((each) => mayBeElsewhere(each, transfer))
    const [undone] = [key, ...facts(amountCents, days, named)].flatMap(corrected)
    if (entry) found.set(transfer, { as: 'maybe', entry })
    else if (undone) found.set(transfer, { as: 'corrected', entry: undone })
  }
  return found
}
