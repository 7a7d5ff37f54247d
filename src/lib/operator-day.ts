import { now } from './clock'
import type { Day } from './day'
import { env } from './env'
import { dayIn, startOfDayIn } from './time-zone'

/** The day on the operator's own calendar, by which reports and exports count. */
export const operatorDay = (instant = now()): Day => dayIn(env().TIME_ZONE, instant)

export const startOfOperatorDay = (day: Day) => startOfDayIn(env().TIME_ZONE, day)
