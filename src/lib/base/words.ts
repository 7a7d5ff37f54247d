/** Formats a number as 12,345. Whole numbers avoid Intl, which is slow to load in a browser. */
export const withCommas = (amount: number): string =>
  Number.isSafeInteger(amount)
    ? String(amount).replace(/\B(?=(\d{3})+$)/g, ',')
    : amount.toLocaleString('en-GB')

/** 1 seat, 8 seats */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${withCommas(amount)} ${amount === 1 ? one : many}`

/** Ana, Bo and Cy */
export const withAnd = (items: Iterable<string>): string =>
  new Intl.ListFormat('en-GB').format(items)
