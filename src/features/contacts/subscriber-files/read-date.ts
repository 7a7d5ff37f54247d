import { now } from '@/lib/base/clock'
import { possibleDays, TIME } from '@/lib/tables/days'

const MAX_LENGTH = 60
const EARLIEST = new Date('1990-01-01')

/** Returns the date, or the reason why it is unusable. A time without a zone is read as UTC. */
export function readDate(text: string): Date | string {
  const unreadable = 'cannot be read. Write it as YYYY-MM-DD'
  if (text.length > MAX_LENGTH) return unreadable
  const [time = '', hour = '0', minute = '00', second = '', amOrPm, zone = 'Z'] =
    TIME.exec(text) ?? []
  const days = possibleDays(text.slice(0, text.length - time.length))
  if (days.length > 1) return 'could be day first or month first. Write it as YYYY-MM-DD'
  const hours = amOrPm ? (Number(hour) % 12) + (/p/i.test(amOrPm) ? 12 : 0) : hour
  const parsed = new Date(
    `${days.join()}T${String(hours).padStart(2, '0')}:${minute}${second}${zone}`,
  )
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
