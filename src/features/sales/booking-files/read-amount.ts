import { parseEuros } from '@/lib/base/money'

const LONGEST_AMOUNT = 40
const EUROS = /€|eur(os?)?|\s/gi
const OTHER_CURRENCY =
  /\p{Sc}|^[A-Z]{3}(?=\d)|(?<=\d)[A-Z]{3}$|^(kr|fr)\.?(?=\d)|(?<=\d)(kr|zł|Kč|Ft|lei)\.?$/u
// A formula's result, such as 483.333333, has more decimals than any group of thousands.
const UNROUNDED = /^(\d+[.,]\d{4,}|(\d{4,}|0)[.,]\d{3})$/

/** Returns cents, or what is wrong with the cell. */
export function readAmount(cell: string): number | string {
  const notAnAmount = 'is not an amount. Write it as 1450.00'
  if (cell.length > LONGEST_AMOUNT) return notAnAmount
  const text = cell
    .replace(EUROS, '')
    .replaceAll('’', "'")
    .replace(/(?<=\d)[.,][-–]+$/, '')
  if (OTHER_CURRENCY.test(text)) return 'is not in euros, and the site converts nothing'
  // Accounting formats write zero as "€ -".
  if (/^[-–]$/.test(text)) return 0
  if (/^[-−(]\d|\d-$/.test(text)) return 'is below zero'
  if (UNROUNDED.test(text)) return Math.round(Number(text.replace(',', '.')) * 100)
  return parseEuros(text) ?? notAnAmount
}

/** True of 1.450, which `readAmount` takes for thousands, but which may have three decimals. */
export const mayHaveDecimals = (cell: string) => /^\d{1,3}[.,]\d{3}$/.test(cell.replace(EUROS, ''))
