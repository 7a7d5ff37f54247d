import { sumOf } from '@/lib/base/money'
import type { Booking } from '@/payload-types'

/**
 * What a line can be, and whether it counts towards `priceCents`. All of them count towards the
 * statement's total.
 */
const IN_PRICE = {
  seat: true,
  room: true,
  extra: true,
  discount: true,
  charge: true,
  /** The part of earlier goodwill that left the booking with a traveller, or with a part of the price. */
  'goodwill-share': true,
  goodwill: false,
  /** A refund that was found after a restore, for a change that the archive lacks. */
  'refunded-ahead': false,
  'cancellation-charge': false,
  'charge-returned': false,
  /** Takes a cancelled booking's total down to its cancellation charges. */
  cancelled: false,
}

export type LineKind = keyof typeof IN_PRICE

export type Line = {
  /** Its place in the list, from 0. */
  id: number
  kind: LineKind
  label: string
  amountCents: number
  /** The ids of the traveller, the extra and the discount code that it belongs to. */
  traveller?: string
  extra?: string
  code?: string
  /** The id of an earlier line, which this one takes back wholly or in part. */
  undoes?: number
  /** For a seat that was added later: its booking fee, and the booking's lines and payments by then. */
  joined?: { feeCents: number; afterLines: number; paidCents: number }
  /** The booker added it on the private page. */
  byBooker?: true
}

/** `note` is what staff typed, and is shown instead of `label`. It is stored apart, to be erased. */
export type NewLine = Omit<Line, 'id'> & { note?: string }

export type HasLines = Pick<Booking, 'lines' | 'lineNotes'>

export const LABELS = {
  seat: 'Seat',
  room: 'Single room',
  charge: 'Charge',
  discount: 'Discount',
  goodwill: 'Goodwill',
  refundedAhead: 'Refunded earlier',
  cancellationCharge: 'Cancellation charge',
  changeCharge: 'Charge for a change',
  cancelled: 'Booking cancelled',
}

export const linesOf = ({ lines }: HasLines) => (lines ?? []) as Line[]

export const notesOf = ({ lineNotes }: HasLines) => (lineNotes ?? {}) as Record<number, string>

/** The changes that add these lines. Nothing else ever changes the list. */
export function withLines(booking: HasLines, added: NewLine[]) {
  const lines = [...linesOf(booking)]
  const lineNotes = { ...notesOf(booking) }
  for (const { note, ...line } of added) {
    if (note) lineNotes[lines.length] = note
    lines.push({ id: lines.length, ...line })
  }
  return { lines, ...(added.some(({ note }) => note) && { lineNotes }) }
}

/** The lines that still stand, each less what has been taken back of it. */
export function standingLines(booking: HasLines): Line[] {
  const standing = new Map<number, Line>()
  for (const line of linesOf(booking)) {
    const undone = line.undoes === undefined ? undefined : standing.get(line.undoes)
    if (!undone) {
      standing.set(line.id, line)
      continue
    }
    const amountCents = undone.amountCents + line.amountCents
    if (amountCents) standing.set(undone.id, { ...undone, amountCents })
    else standing.delete(undone.id)
  }
  return [...standing.values()]
}

export const standingOfKind = (booking: HasLines, ...kinds: LineKind[]) =>
  standingLines(booking).filter(({ kind }) => kinds.includes(kind))

/** The line that takes back a standing line, or `cents` of it. */
export const undoing = ({ id, ...line }: Line, cents = line.amountCents): NewLine => ({
  ...line,
  amountCents: 0 - cents,
  undoes: id,
})

/** The lines that pass standing lines on to another traveller, at the same price. */
export const givenTo = (traveller: string, lines: Line[]) =>
  lines.flatMap((line): NewLine[] => {
    const { id, ...same } = line
    return [undoing(line), { ...same, traveller }]
  })

export const centsOfKind = (booking: HasLines, ...kinds: LineKind[]) =>
  sumOf(linesOf(booking).filter(({ kind }) => kinds.includes(kind)))

export const totalCents = (booking: HasLines) => sumOf(linesOf(booking))

/** The fields that repeat what the lines say, for lists, filters, reports and the API. */
export const figuresOf = (booking: HasLines) => ({
  priceCents: sumOf(linesOf(booking).filter(({ kind }) => IN_PRICE[kind])),
  keptCents: centsOfKind(booking, 'cancellation-charge', 'charge-returned'),
  groupSize: standingOfKind(booking, 'seat').length,
  singleRooms: standingOfKind(booking, 'room').length,
  discountCode: standingOfKind(booking, 'discount').find(({ code }) => code)?.code ?? null,
})
