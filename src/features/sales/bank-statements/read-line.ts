import type { Day } from '@/lib/base/day'
import { MAX_CENTS } from '@/lib/base/money'
import { quote } from '@/lib/tables/cells'
import type { Meaning } from './meanings'
import { directionIn, isBooked, isEuros, isPending, namesABalance, readSigned } from './read-cells'

/** Euros that came in. `day` is the bank's booking date, and `days` has its value date too. */
export type Line = {
  row: number
  day: Day
  days: Day[]
  amountCents: number
  payer: string
  text: string
}

/** A row's cells by their meaning. */
export type Source = {
  row: number
  has: (meaning: Meaning) => boolean
  cell: (meaning: Meaning) => string
  words: string[]
  days: (meaning: 'date' | 'otherDate') => Day[]
  /** What the headings or the lines above them name, unless it is the euro. */
  otherCurrency?: string
}

type Reading =
  | { is: 'incoming'; line: Line }
  | { is: 'outgoing' | 'balance' | 'zero' | 'text' }
  | { is: 'skipped' | 'unclear-date'; reason: string }

const skipped = (reason: string): Reading => ({ is: 'skipped', reason })

function movementIn({ has, cell }: Source) {
  const typed = cell(has('credit') ? 'credit' : 'amount')
  const { cents, isOut } = readSigned(typed)
  const isDebited = readSigned(cell('debit')).cents !== 0
  const goesOut = isOut || directionIn(cell('direction')) === 'out' || (isDebited && cents === 0)
  return { typed, cents, isDebited, goesOut }
}

function isBalance({ cell, words }: Source) {
  const said = [cell('date'), cell('otherDate'), ...words].filter((each) => /\p{L}/u.test(each))
  return said.length > 0 && said.every(namesABalance)
}

function whyNotMoneyIn(source: Source, isDebited: boolean) {
  const { has, cell, otherCurrency } = source
  const status = cell('status')
  const currency = cell('currency') || otherCurrency
  if (isPending(status) || isPending(cell('date')))
    return 'It is still pending. Upload it again once the bank has booked it.'
  if (status && !isBooked(status))
    return `Its status is ${quote(status)}, which is not known to mean booked.`
  if (currency && !isEuros(currency))
    return `It is in ${quote(currency)}, and the site converts nothing. Record the euros on the booking.`
  if (isDebited) return 'It has both money in and money out.'
  if (has('direction') && !has('credit') && !directionIn(cell('direction')))
    return `${quote(cell('direction'))} does not say whether the money came in or went out.`
  return undefined
}

export function readLine(source: Source, today: Day): Reading {
  const { row, has, cell, days } = source
  const { typed, cents, isDebited, goesOut } = movementIn(source)
  if (isBalance(source)) return { is: 'balance' }
  if (goesOut) return { is: 'outgoing' }
  const dated = has('date') ? 'date' : 'otherDate'
  const [day, otherReading] = days(dated)
  if (!typed && !cell('debit')) {
    if (!cell(dated)) return { is: 'text' }
    if (day) return skipped('It has no amount.')
  }
  if (cents === 0) return { is: 'zero' }
  const problem = whyNotMoneyIn(source, isDebited)
  if (problem) return skipped(problem)
  if (typeof cents === 'string') return skipped(`${quote(typed)} ${cents}.`)
  if (cents > MAX_CENTS) return skipped(`${quote(typed)} is more than a payment can be.`)
  if (!cell(dated)) return skipped('It has no booking date, so it may still be pending.')
  if (!day) return skipped(`${quote(cell(dated))} is not a date. Write it as 2027-05-13.`)
  if (otherReading)
    return {
      is: 'unclear-date',
      reason: `${quote(cell(dated))} could have the day or month first.`,
    }
  if (day > today) return skipped(`Its date, ${quote(cell(dated))}, is in the future.`)
  const allDays = [...new Set([day, ...days('otherDate')])]
  return {
    is: 'incoming',
    line: { row, day, days: allDays, amountCents: cents, payer: cell('payer'), text: cell('text') },
  }
}
