import { isDay, type Day } from '../base/day'

/** A time at the end of a date: its hour, minute, second, am or pm, and offset. */
export const TIME =
  /[T ](\d{1,2}):(\d\d)(:\d\d(?:\.\d+)?)? ?([ap]m)? ?(?:Z|UTC|GMT)?([+-]\d\d:?\d\d)?$/i

const LANGUAGES = ['en-GB', 'de', 'fr', 'it', 'es', 'pt', 'nl']

const MONTH_NAMES = Array.from({ length: 12 }, (_, month) =>
  LANGUAGES.map((language) =>
    new Date(2000, month, 15).toLocaleString(language, { month: 'long' }),
  ),
)

/** Takes a month's name, or its first three letters or more if they fit only one month. */
function monthOf(word: string) {
  if (word === 'mrz' || word === 'mrt') return '3'
  const fits = (name: string) => word.length > 2 && name.toLowerCase().startsWith(word)
  const months = MONTH_NAMES.flatMap((names, at) => (names.some(fits) ? String(at + 1) : []))
  return months.length === 1 ? months[0] : word
}

const day = (year = '', month = '', date = '') =>
  `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`

/** Every day that a date with a four-digit year could mean. Of two, the first has the day first. */
export function possibleDays(text: string): Day[] {
  const parts = text
    .toLowerCase()
    .replace(/(\d)(st|nd|rd|th|er)\b/, '$1')
    .replace(/ (de|of)(?= )/g, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/[\s,./-]+/)
    .filter(Boolean)
  if (parts.length !== 3) return []
  const [first = '', second = '', third] = parts
  const days = /^\d{4}$/.test(first)
    ? [day(first, monthOf(second), third)]
    : [day(third, monthOf(second), first), day(third, monthOf(first), second)]
  return [...new Set(days.filter(isDay))]
}
