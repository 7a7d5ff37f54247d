import { withCommas } from './words'

/** The largest amount that is allowed. */
export const MAX_CENTS = 99_999_999

/** €1,450 or €1,450.50 */
export function formatEuros(cents: number): string {
  const amount = Math.round(Math.abs(cents))
  const fraction = amount % 100 ? `.${String(amount % 100).padStart(2, '0')}` : ''
  return `${cents < 0 ? '−' : ''}€${withCommas(Math.floor(amount / 100))}${fraction}`
}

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
