import { formatDay, type Day } from '@/lib/base/day'
import { formatEuros, MAX_CENTS } from '@/lib/base/money'
import { count, withCommas } from '@/lib/base/words'
import { quote, readAddress, whyNoAddress } from '@/lib/tables/cells'
import { MEANINGS, type Meaning } from './meanings'
import { mayHaveDecimals, readAmount } from './read-amount'

const MAX_TRAVELLERS = 500
const EARLIEST_DAY = '2000-01-01'
const LONGEST: Partial<Record<Meaning, number>> = {
  name: 200,
  phone: 60,
  tour: 200,
  reference: 100,
  notes: 10_000,
  requests: 10_000,
}

const CONFIRMED =
  /^((fully |partially |partly |part[ -]|deposit |balance |un)?paid( in full)?|confirmed|booked|completed?|active|ok|yes|deposit( received)?|balance due|bestätigt|gebucht|(an)?(be|ge)zahlt|confirmée?|confermat[ao]|confirmad[ao]|bevestigd)$/i
const YES = /^(yes|y|x|true|ja|oui|s[iìí])$/i
const NO = /^(no|n|false|none|unpaid|nein|non)$/i

/** Why a row cannot be imported. */
export class RowProblem extends Error {}

/** The row has a date that could be day first or month first. */
export class UnclearDate extends RowProblem {}

/** One row of the file. `cells` has more than one only for the meanings that are joined. */
export type Source = {
  row: number
  cells: (meaning: Meaning) => string[]
  days: (meaning: Meaning) => Day[]
  /** A currency other than the euro, if the heading of this column names one. */
  currency: (meaning: Meaning) => string | undefined
}

const problem = (source: Source, meaning: Meaning, words: string) =>
  new RowProblem(`${MEANINGS[meaning]} ${quote(source.cells(meaning).join(', '))} ${words}.`)

function text(source: Source, meaning: Meaning) {
  const value = source.cells(meaning).join('\n')
  const longest = LONGEST[meaning] ?? Infinity
  if (value.length > longest)
    throw problem(source, meaning, `has more than ${withCommas(longest)} characters`)
  return value
}

function day(source: Source, meaning: Meaning) {
  const cell = text(source, meaning)
  if (!cell) return undefined
  const [one, other] = source.days(meaning)
  if (!one || one < EARLIEST_DAY)
    throw problem(source, meaning, 'is not a date. Write it as YYYY-MM-DD')
  if (!other) return one
  throw new UnclearDate(
    `${MEANINGS[meaning]} ${quote(cell)} is ambiguous: it could be ${formatDay(one)} or ${formatDay(other)}.`,
  )
}

function pastDay(source: Source, meaning: Meaning, today: Day) {
  const read = day(source, meaning)
  if (read && read > today) throw problem(source, meaning, 'is in the future')
  return read
}

function amount(source: Source, meaning: Meaning) {
  const cell = text(source, meaning)
  if (!cell) return undefined
  const currency = source.currency(meaning)
  if (currency)
    throw problem(source, meaning, `is in ${currency}, not in euros, and the site converts nothing`)
  const cents = meaning === 'paid' && NO.test(cell) ? 0 : readAmount(cell)
  if (typeof cents === 'string') throw problem(source, meaning, cents)
  if (cents > MAX_CENTS) throw problem(source, meaning, `is more than ${formatEuros(MAX_CENTS)}`)
  return cents
}

function wholeNumber(source: Source, meaning: Meaning, least: number, most: number) {
  const [, figures] =
    /^(\d+)(?:[.,]0{1,2})?(?: ?(?:pax|adults?|people|pers\p{L}*\.?|travell?ers?|guests?))?$/iu.exec(
      text(source, meaning),
    ) ?? []
  const number = Number(figures)
  if (number >= least && number <= most) return number
  throw problem(source, meaning, `is not a whole number from ${least} to ${most}`)
}

/** Beside a column of first or last names, a column headed "Name" has the other part. */
function nameOf(source: Source) {
  const [whole = '', first = '', last = ''] = (['name', 'firstName', 'lastName'] as const).map(
    (meaning) => text(source, meaning),
  )
  const isWhole = whole && whole.includes(first) && whole.includes(last)
  return isWhole ? whole : [first || whole, last || (first && whole)].filter(Boolean).join(' ')
}

function personOf(source: Source) {
  const typed = text(source, 'email')
  const address = readAddress(typed)
  if (typed && !address) throw new RowProblem(whyNoAddress(typed))
  const name = (nameOf(source) || address?.name || '').replace(/\s+/g, ' ')
  if (!name) throw new RowProblem('The row has no name.')
  if (name.length > 200) throw new RowProblem('The name has more than 200 characters.')
  return { name, email: address?.email, phone: text(source, 'phone') }
}

function otherNames(source: Source, booker: string) {
  const cells = source.cells('others')
  // With a column for each traveller, or other marks between the names, a comma is part of a name.
  const names = cells.flatMap((cell) =>
    cell.split(cells.length > 1 || /[;|]/.test(cell) ? /[;|]/ : /,| & | and /),
  )
  const trimmed = names.map((name) => name.trim()).filter(Boolean)
  if (trimmed.some((name) => name.length > 200))
    throw problem(source, 'others', 'has a name of more than 200 characters')
  const own = trimmed.findIndex((name) => name.toLowerCase() === booker.toLowerCase())
  return trimmed.filter((_, at) => at !== own)
}

function partyOf(source: Source, booker: string) {
  const others = otherNames(source, booker)
  const travellers = text(source, 'travellers')
    ? wholeNumber(source, 'travellers', 1, MAX_TRAVELLERS)
    : others.length + 1
  if (others.length >= travellers)
    throw problem(
      source,
      'others',
      `names ${count(others.length, 'person', 'people')} besides the booker, but the booking is for ${travellers}`,
    )
  const rooms = text(source, 'singleRooms')
  if (!rooms || NO.test(rooms)) return { travellers, others, singleRooms: 0 }
  const singleRooms =
    YES.test(rooms) && travellers === 1 ? 1 : wholeNumber(source, 'singleRooms', 0, travellers)
  return { travellers, others, singleRooms }
}

function moneyOf(source: Source) {
  if (!/^(eur|euros?|€|)$/i.test(text(source, 'currency')))
    throw problem(source, 'currency', 'is not euros, and the site converts nothing')
  return {
    priceCents: amount(source, 'price'),
    seatPriceCents: amount(source, 'seatPrice'),
    paidCents: amount(source, 'paid'),
    dueCents: amount(source, 'due'),
    priceMayHaveDecimals: mayHaveDecimals(text(source, 'price') || text(source, 'seatPrice')),
  }
}

/** Why the row's status keeps it from being imported, if it does. */
export function whyNotConfirmed(source: Source) {
  const status = text(source, 'status')
  if (!status || CONFIRMED.test(status.replaceAll('_', ' '))) return undefined
  return `Its status is ${quote(status)}, and only confirmed bookings are imported.`
}

/** What a row says, without the database. Throws a `RowProblem`. */
export function readEntry(source: Source, today: Day) {
  const person = personOf(source)
  const tour = text(source, 'tour')
  if (!tour) throw new RowProblem('The row has no tour.')
  const startDate = day(source, 'startDate')
  if (!startDate) throw new RowProblem('The row has no start date.')
  return {
    row: source.row,
    ...person,
    tour,
    startDate,
    ...partyOf(source, person.name),
    ...moneyOf(source),
    paidOn: pastDay(source, 'paidOn', today),
    bookedOn: pastDay(source, 'bookedOn', today),
    balanceDueDate: day(source, 'balanceDueDate'),
    reference: text(source, 'reference'),
    requests: text(source, 'requests'),
    notes: text(source, 'notes'),
    whyNotConfirmed: whyNotConfirmed(source),
  }
}

export type Entry = ReturnType<typeof readEntry>
