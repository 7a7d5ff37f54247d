/** 12,345. Whole numbers go without Intl, which is slow to start in a browser. */
export const withCommas = (amount: number): string =>
  Number.isSafeInteger(amount)
    ? String(amount).replace(/\B(?=(\d{3})+$)/g, ',')
    : amount.toLocaleString('en-GB')

/** 1 seat, 8 seats */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${withCommas(amount)} ${amount === 1 ? one : many}`

/** Latin letters that are not a plain one with a mark. */
const SPELLINGS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
}

/** Lower-case ASCII words joined by hyphens; empty where the text has no Latin letter or digit. */
export const slugify = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{Mark}|['’]/gu, '')
    .toLowerCase()
    .replace(/[ßæœøłđðþı]/g, (letter) => SPELLINGS[letter] ?? letter)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
