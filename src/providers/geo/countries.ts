import { getAllCountries } from 'countries-and-timezones'
import { OTHER_NAMES, THREE_LETTER_CODES } from './country-spellings'

const english = new Intl.DisplayNames('en', { type: 'region' })
const codes = Object.keys(getAllCountries())
const byCode = new Map(codes.map((code) => [code, english.of(code) ?? code]))

/** Where two languages give one name to different countries, the earlier wins. */
const LANGUAGES = `en de fr es it pt pt-PT nl pl sv da nb fi is cs sk sl hr sr sr-Latn bs bg mk sq ro hu el
tr ru uk be lt lv et ca ga mt ka hy az kk uz he ar fa hi bn ur th vi id ms fil sw af ja ko zh zh-Hant`

/**
 * Removes case, accents, spaces and punctuation. A slash is kept, so that "N/A" does not match
 * Namibia (NA).
 */
const normalise = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^(.+), (.+ of(?: the)?)$/, '$2 $1')
    .replace(/^the |\(the\)$/, '')
    .replace(/\bst\b/g, 'saint')
    .replaceAll('&', 'and')
    .replaceAll('ß', 'ss')
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}/]/gu, '')

function readSpellings() {
  const found = new Map<string, string>()
  const add = (name: string | undefined, code: string) => {
    if (name && !found.has(normalise(name))) found.set(normalise(name), code)
  }
  for (const code of codes) add(code, code)
  for (const entry of THREE_LETTER_CODES.trim().split(/\s/))
    add(entry.slice(0, 3), entry.slice(4) || entry.slice(0, 2))
  for (const [code, names] of Object.entries(OTHER_NAMES)) for (const name of names) add(name, code)
  for (const language of LANGUAGES.split(/\s/))
    for (const style of ['long', 'short'] as const) {
      const names = new Intl.DisplayNames(language, { type: 'region', style })
      for (const code of codes) {
        add(names.of(code), code)
        if (language === 'de') add(names.of(code)?.replace(/[äöü]/gi, '$&e'), code)
      }
    }
  return found
}

let spellings: Map<string, string> | undefined

/** Countries are stored by their English name, which is what staff type and read. */
export const countryName = (code: string | null | undefined) =>
  byCode.get(code?.toUpperCase() ?? '')

/** Returns the two-letter code for an ISO code, or for a country's name in any common language. */
export const countryCode = (nameOrCode: string | null | undefined) =>
  nameOrCode ? (spellings ??= readSpellings()).get(normalise(nameOrCode.trim())) : undefined

export const countryNames = () => [...byCode.values()].sort((a, b) => a.localeCompare(b, 'en'))
