import { now } from '@/lib/base/clock'
import { isDay } from '@/lib/base/day'

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const TIME = /[T ](\d{1,2}):(\d\d)(:\d\d(?:\.\d+)?)? ?([ap]m)? ?(?:Z|UTC|GMT)?([+-]\d\d:?\d\d)?$/i
const MAX_LENGTH = 60
const EARLIEST = new Date('1990-01-01')

const twoDigits = (value: string | number) => String(value).padStart(2, '0')
const day = (year = '', month: string | number = '', date = '') =>
  `${year}-${twoDigits(month)}-${twoDigits(date)}`

/** Every day that the text could mean. */
function possibleDays(text: string): string[] {
  const parts = text
    .toLowerCase()
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/[\s,./-]+/)
    .filter(Boolean)
  if (parts.length !== 3) return []
  const [first = '', second = '', third] = parts
  const month = (word: string) => MONTHS.indexOf(word.slice(0, 3)) + 1 || word
  if (/^\d{4}$/.test(first)) return [day(first, month(second), third)]
  return [day(third, month(second), first), day(third, month(first), second)]
}

/** Returns the date, or the reason why it is unusable. A time without a zone is read as UTC. */
export function readDate(text: string): Date | string {
  const unreadable = 'cannot be read. Write it as YYYY-MM-DD'
  if (text.length > MAX_LENGTH) return unreadable
  const [time = '', hour = '0', minute = '00', second = '', amOrPm, zone = 'Z'] =
    TIME.exec(text) ?? []
  const days = new Set(possibleDays(text.slice(0, text.length - time.length)).filter(isDay))
  if (days.size > 1) return 'could be day first or month first. Write it as YYYY-MM-DD'
  const hours = amOrPm ? (Number(hour) % 12) + (/p/i.test(amOrPm) ? 12 : 0) : hour
  const parsed = new Date(`${[...days].join()}T${twoDigits(hours)}:${minute}${second}${zone}`)
  if (!(parsed >= EARLIEST)) return unreadable
  return parsed > now() ? 'is in the future' : parsed
}

const DATE_SHAPE =
  /(^|[^\d.])(\d{4}[-/.年]\s?\d\d?[-/.月]\s?\d\d?|\d\d?[-/.]\s?\d\d?[-/.]\s?(\d\d){1,2})(?![\d.-])|\d\.?[ -]\p{L}{3,}\.?,?[ -]\d{2,4}\b|^\p{L}{3,}\.? \d\d?\w*,? \d{4}/u
// Matches 20240301, seconds or milliseconds since 1970, and a spreadsheet's day number.
const DATE_AS_NUMBER = /^(20\d\d[01]\d[0-3]\d|1\d{9}(\d{3})?|4\d{4}(\.\d+)?)$/

/** Also true of ambiguous dates, which `readDate` refuses. */
export const looksLikeDate = (text: string) =>
  text.length <= MAX_LENGTH && (DATE_SHAPE.test(text) || DATE_AS_NUMBER.test(text))
