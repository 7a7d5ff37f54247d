import anyAscii from 'any-ascii'
import { hasLatin, latinTwin, plainText } from './plain-text'

/**
 * The library transliterates Cyrillic as Russian. These letters differ in Ukrainian: Kyiv, not
 * Kiyiv.
 */
const UKRAINIAN: Record<string, string> = { и: 'y', г: 'h', ї: 'i', й: 'i', є: 'ie' }
const UKRAINIAN_AT_START: Record<string, string> = { ї: 'yi', й: 'y', є: 'ye' }

const fromUkrainian = (word: string) =>
  word
    .toLowerCase()
    .replace(
      /./g,
      (letter, at) => (!at && UKRAINIAN_AT_START[letter]) || UKRAINIAN[letter] || letter,
    )

/**
 * Replaces look-alike letters in a Latin word. A Cyrillic с in "сity" was meant as a c, but would
 * be transliterated as an s.
 */
function withoutLookAlikes(word: string) {
  const latin = word.replace(/[^\p{ASCII}]/gu, (letter) => latinTwin(letter) ?? letter)
  return hasLatin(word) && !/[^\p{Script=Latin}\d]/u.test(latin) ? latin : word
}

/**
 * Turns text in any script into lower-case ASCII words joined by hyphens. Returns '' if it has no
 * letter or digit.
 */
export function slugify(text: string): string {
  // Unicode normalisation would split this Armenian letter, as in Yerevan, so that its v became a
  // w.
  const typed = plainText(text.replaceAll('և', 'եվ')).replaceAll("'", '')
  const words = (typed.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(withoutLookAlikes)
  const isUkrainian = words.some((word) => /[іїєґ]/i.test(word))
  return words
    .map((word) => anyAscii(isUkrainian ? fromUkrainian(word) : word))
    .map((word) => word.toLowerCase().replace(/[^a-z0-9]/g, ''))
    .filter(Boolean)
    .join('-')
}
