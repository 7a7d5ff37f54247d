import anyAscii from 'any-ascii'

/** Chinese characters stay, because many of them share one Latin spelling. */
const fold = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/[^\p{ASCII}\p{Script=Han}]+/gu, anyAscii)
    .replace(/['`]/g, '')
    .toLowerCase()

/** The words of a search. An address may come pasted from a mail, as `Ana <ana@example.org>,`. */
export const wordsOf = (query: string): string[] =>
  fold(query)
    .replace(/\bmailto:/g, '')
    .match(/[^\s,;<>"]+/g) ?? []

/** What the words are looked for in. A space stands before each of its own words. */
export const searchText = (...parts: (string | null | undefined)[]) =>
  fold(['', ...parts.filter(Boolean)].join(' '))

export const hasWords = (text: string, words: string[]) =>
  words.length > 0 && words.every((word) => text.includes(word))

/** For “ana”: 2 for Ana, 1 for Anastasia and 0 for Diana. */
export function closeness(text: string, words: string[]) {
  if (!words.every((word) => text.includes(` ${word}`))) return 0
  return words.every((word) => `${text} `.includes(` ${word} `)) ? 2 : 1
}

/** A phone number's digits, without the zeros that are dialled before a country or an area. */
export const phoneDigits = (phone: string) =>
  fold(phone).replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '')

const FEWEST_TYPED_DIGITS = 4
const SHORTEST_NUMBER = 6
/** Enough to tell numbers apart, and few enough to leave out any prefix. */
const LAST_DIGITS = 8

/** The digits of a search that could be a phone number or a part of one. */
export function typedPhone(query: string) {
  const digits = /^(tel:)?[\d\s+()./-]+$/.test(fold(query)) ? phoneDigits(query) : ''
  return digits.length >= FEWEST_TYPED_DIGITS ? digits : undefined
}

/** Either of them may lack the country's code. */
export const isSamePhone = (stored: string, typed: string) =>
  stored.includes(typed) ||
  (stored.length >= SHORTEST_NUMBER && typed.endsWith(stored.slice(-LAST_DIGITS)))

/** Every match has one of these, so they can rule out the rest quickly. */
export const piecesOf = (words: string[], phone: string | undefined) => [
  ...words.toSorted((a, b) => b.length - a.length).slice(0, 1),
  ...(phone ? [phone.slice(-SHORTEST_NUMBER)] : []),
]
