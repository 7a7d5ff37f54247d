import { withCommas } from './words'

/** The largest amount that is allowed. */
export const MAX_CENTS = 99_999_999

export function formatCents(cents: number, sign: string): string {
  const amount = Math.round(Math.abs(cents))
  const fraction = amount % 100 ? `.${String(amount % 100).padStart(2, '0')}` : ''
  return `${cents < 0 ? '−' : ''}${sign}${withCommas(Math.floor(amount / 100))}${fraction}`
}

/** €1,450 or €1,450.50 */
export const formatEuros = (cents: number): string => formatCents(cents, '€')

/**
 * Parses euros as people type them (1450, 1,450, 1.450,50, € 1 450.5) and returns cents. A
 * separator before exactly three digits is a thousands separator, because cents have at most two
 * digits.
 */
export function parseEuros(text: string): number | undefined {
  const match = /^(\d+|[1-9]\d{0,2}([.,'])\d{3}(?:\2\d{3})*)(?:([.,])(\d{0,2}))?$/.exec(
    text.replace(/€|eur|\s/gi, ''),
  )
  if (!match) return undefined
  const [, whole = '', groupMark, decimalMark, fraction = ''] = match
  if (groupMark && groupMark === decimalMark) return undefined
  return Number(whole.replace(/\D/g, '')) * 100 + Number(fraction.padEnd(2, '0'))
}

export const percentOf = (cents: number, percent: number): number =>
  Math.round((cents * percent) / 100)

export const sumOf = (items: { amountCents: number }[]): number =>
  items.reduce((sum, { amountCents }) => sum + amountCents, 0)

/** Splits an amount in proportion to the weights, to the cent. If all are zero, the first gets it. */
export function splitCents(cents: number, weights: number[]): number[] {
  const all = weights.reduce((sum, weight) => sum + weight, 0)
  let weighed = 0
  let given = 0
  return weights.map((weight) => {
    weighed += weight
    const part = (all ? Math.round((cents * weighed) / all) : cents) - given
    given += part
    return part
  })
}

export const splitEvenly = (cents: number, parts: number): number[] =>
  splitCents(cents, Array<number>(parts).fill(1))
