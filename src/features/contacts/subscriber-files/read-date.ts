import { now } from '@/lib/base/clock'
import { isDay } from '@/lib/base/day'

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const TIME = /[T ](\d{1,2}):(\d\d)(:\d\d(?:\.\d+)?)? ?([ap]m)? ?(?:Z|UTC|GMT)?([+-]\d\d:?\d\d)?$/i
const LONGEST = 60
const EARLIEST = new Date('1990-01-01')

const two = (value: string | number) => String(value).padStart(2, '0')
const day = (year = '', month: string | number = '', date = '') =>
  `${year}-${two(month)}-${two(date)}`

/** Every day that the text could mean. */
function readings(text: string): string[] {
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

/** The moment, or why it cannot be relied on. A time without a zone is taken as UTC. */
export function readDate(text: string): Date | string {
  const unreadable = 'cannot be read. Write it as YYYY-MM-DD'
  if (text.length > LONGEST) return unreadable
  const [time = '', hour = '0', minute = '00', second = '', half, zone = 'Z'] =
    TIME.exec(text) ?? []
  const days = new Set(readings(text.slice(0, text.length - time.length)).filter(isDay))
  if (days.size > 1) return 'could be day first or month first. Write it as YYYY-MM-DD'
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour
  const moment = new Date(`${[...days].join()}T${two(hours)}:${minute}${second}${zone}`)
  if (!(moment >= EARLIEST)) return unreadable
  return moment > now() ? 'is in the future' : moment
}

const DATE_SHAPE =
  /(^|[^\d.])(\d{4}[-/.年]\s?\d\d?[-/.月]\s?\d\d?|\d\d?[-/.]\s?\d\d?[-/.]\s?(\d\d){1,2})(?![\d.-])|\d\.?[ -]\p{L}{3,}\.?,?[ -]\d{2,4}\b|^\p{L}{3,}\.? \d\d?\w*,? \d{4}/u
// 20240301, seconds or milliseconds since 1970, and a spreadsheet's count of days.
const DATE_AS_NUMBER = /^(20\d\d[01]\d[0-3]\d|1\d{9}(\d{3})?|4\d{4}(\.\d+)?)$/

/** Also true of dates that cannot be read for sure. */
export const looksLikeDate = (text: string) =>
  text.length <= LONGEST && (DATE_SHAPE.test(text) || DATE_AS_NUMBER.test(text))
