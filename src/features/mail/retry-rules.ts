import { DAY_MS } from '@/lib/clock'

const GIVE_UP_AFTER_MS = 3 * DAY_MS

/** 2, 4, 8 … seconds, and at most 15 minutes. */
export const retryDelayMs = (attempts: number) => Math.min(2 ** attempts, 15 * 60) * 1000

export const isTooOld = (queuedAt: Date, at: Date) =>
  at.getTime() - queuedAt.getTime() > GIVE_UP_AFTER_MS
