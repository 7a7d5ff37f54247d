import { zoneName } from '@/lib/base/time-zone'

/** 27 Dec 2026, 14:30 Rome time */
export const formatMoment = (instant: string, timeZone: string) =>
  `${new Date(instant).toLocaleString('en-GB', { timeZone, dateStyle: 'medium', timeStyle: 'short' })} ${zoneName(timeZone)}`
