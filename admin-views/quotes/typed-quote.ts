// The editor holds what was typed, as text. The server checks it, and names each field that it refuses.
import type { Priced } from '@/features/trips/quotes/price'
import type { Proposal } from '@/features/trips/quotes/schema'
import { isDay } from '@/lib/base/day'
import { parseEuros } from '@/lib/base/money'
import { newKey } from '../panels/use-inputs'

export type TextName = Exclude<keyof Proposal, 'days' | 'lines'>

type Row<Name extends 'days' | 'lines'> = Record<keyof Proposal[Name][number] | 'id', string>

export type TypedQuote = Partial<Record<TextName, string>> & {
  days: Row<'days'>[]
  lines: Row<'lines'>[]
}

const asTyped = (name: string, value: unknown) =>
  name.endsWith('Cents') && typeof value === 'number'
    ? (value / 100).toFixed(value % 100 ? 2 : 0)
    : String(value ?? '')

const allTyped = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, asTyped(name, value)]))

export const newRow = <Values extends object>(values: Values) =>
  ({ ...allTyped(values), id: newKey() }) as Record<keyof Values | 'id', string>

export const typedFrom = ({ days = [], lines = [], ...rest }: Partial<Proposal>): TypedQuote => ({
  ...allTyped(rest),
  days: days.map(newRow),
  lines: lines.map(newRow),
})

/** What cannot be read is sent as it is, for the server to refuse. */
function centsIn(typed = '') {
  if (!typed.trim()) return undefined
  const unsigned = typed.replace(/^\s*[-−–]/, '')
  const cents = parseEuros(unsigned)
  if (cents === undefined) return typed
  return unsigned === typed ? cents : 0 - cents
}

const numberIn = (typed = '') => (/^\d+$/.test(typed.trim()) ? Number(typed) : typed || undefined)

export const bodyOf = (typed: TypedQuote) => ({
  ...typed,
  nightsBefore: numberIn(typed.nightsBefore),
  nightsAfter: numberIn(typed.nightsAfter),
  groupSize: numberIn(typed.groupSize),
  singleRooms: numberIn(typed.singleRooms) ?? 0,
  priceCents: centsIn(typed.priceCents),
  singleSupplementCents: centsIn(typed.singleSupplementCents),
  bookingFeeCents: centsIn(typed.bookingFeeCents),
  lines: typed.lines.map(({ label, count, amountCents }) => ({
    label,
    count: numberIn(count) ?? 1,
    amountCents: centsIn(amountCents),
  })),
})

/** Undefined until there is enough to work out a price. */
export function pricedIn(typed: TypedQuote) {
  const body = bodyOf(typed)
  const { groupSize, singleRooms, priceCents, singleSupplementCents, bookingFeeCents } = body
  const lines = body.lines.filter(({ amountCents }) => amountCents !== undefined)
  const numbers = [
    ...[groupSize, singleRooms, priceCents, singleSupplementCents ?? 0, bookingFeeCents ?? 0],
    ...lines.flatMap(({ count, amountCents }) => [count, amountCents]),
  ]
  const isReadable = numbers.every((each) => typeof each === 'number') && isDay(body.startDate)
  const size = Number(groupSize)
  const isParty = size >= Math.max(1, Number(singleRooms)) && size <= 500
  return isReadable && isParty ? ({ ...body, lines } as Priced) : undefined
}
