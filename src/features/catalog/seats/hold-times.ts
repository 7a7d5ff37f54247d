import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/base/clock'
import { count } from '@/lib/base/words'

const UNIT_MS = { minute: MINUTE_MS, hour: HOUR_MS, day: DAY_MS }

const lasting = (amount: number, unit: keyof typeof UNIT_MS) => ({
  ms: amount * UNIT_MS[unit],
  words: count(amount, unit),
})

/** How long seats are held, for the rule and for the screens and mails that promise it. */
export const holdTimes = {
  checkout: lasting(30, 'minute'),
  offer: lasting(48, 'hour'),
  transfer: lasting(5, 'day'),
  processing: lasting(7, 'day'),
}
