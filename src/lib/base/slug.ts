import anyAscii from 'any-ascii'
import { hasLatin, latinTwin, plainText } from './plain-text'

/** Where Ukrainian is spelt unlike Russian, which the library follows: Kyiv, not Kiyiv. */
const UKRAINIAN: Record<string, string> = { и: 'y', г: 'h', ї: 'i', й: 'i', є: 'ie' }
const UKRAINIAN_AT_START: Record<string, string> = { ї: 'yi', й: 'y', є: 'ye' }

const fromUkrainian = (word: string) =>
  word
    .toLowerCase()
    .replace(
      /./g,
      (letter, at) => (!at && UKRAINIAN_AT_START[letter]) || UKRAINIAN[letter] || letter,
    )

/** A Cyrillic с in "сity" was meant as a c, and is not an s. */
function withoutLookAlikes(word: string) {
  const latin = word.replace(/[^\p{ASCII}]/gu, (letter) => latinTwin(letter) ?? letter)
  return hasLatin(word) && !/[^\p{Script=Latin}\d]/u.test(latin) ? latin : word
}

/** Lower-case ASCII words joined by hyphens, from any script. Empty without a letter or digit. */
export function slugify(text: string): string {
  // Taken apart, the Armenian letter in Yerevan would end in a w.
  const typed = plainText(text.replaceAll('և', 'եվ')).replaceAll("'", '')
  const words = (typed.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(withoutLookAlikes)
  const isUkrainian = words.some((word) => /[іїєґ]/i.test(word))
  return words
    .map((word) => anyAscii(isUkrainian ? fromUkrainian(word) : word))
    .map((word) => word.toLowerCase().replace(/[^a-z0-9]/g, ''))
    .filter(Boolean)
    .join('-')
}
