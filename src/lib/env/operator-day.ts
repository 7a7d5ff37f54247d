import { now } from '../base/clock'
import type { Day } from '../base/day'
import { dayIn, startOfDayIn } from '../base/time-zone'
import { env } from './index'

/** The calendar day in the operator's time zone. Reports and exports count by these days. */
export const operatorDay = (instant = now()): Day => dayIn(env().TIME_ZONE, instant)

export const startOfOperatorDay = (day: Day) => startOfDayIn(env().TIME_ZONE, day)
