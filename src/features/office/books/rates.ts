export const RATE_HINT = 'Enter a rate such as 2.95 or 17600, without a thousands separator.'

export const isRate = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0.0001 && value <= 10_000_000

/** Takes a decimal point or comma. "17,600" could have a thousands separator, so it is not read. */
export function parseRate(typed: string): number | undefined {
  const text = typed.trim()
  if (!/^\d+([.,]\d*)?$/.test(text) || /^[1-9]\d{0,2},\d{3}$/.test(text)) return undefined
  return Number(text.replace(',', '.'))
}

/** No currency moves tenfold between a plan and its bill, but a misplaced separator does that. */
export const areFarApart = (one: number, other: number) =>
  Math.max(one, other) >= 10 * Math.min(one, other)
