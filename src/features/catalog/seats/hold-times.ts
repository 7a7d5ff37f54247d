import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/base/clock'
import { count } from '@/lib/base/words'

const UNIT_MS = { minute: MINUTE_MS, hour: HOUR_MS, day: DAY_MS }

const duration = (amount: number, unit: keyof typeof UNIT_MS) => ({
  ms: amount * UNIT_MS[unit],
  words: count(amount, unit),
})

/** How long seats are held: in milliseconds for the rules, and in words for screens and mail. */
export const holdTimes = {
  checkout: duration(30, 'minute'),
  offer: duration(48, 'hour'),
  transfer: duration(5, 'day'),
  processing: duration(7, 'day'),
}
