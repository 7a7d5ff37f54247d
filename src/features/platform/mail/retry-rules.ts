import { DAY_MS, MINUTE_MS } from '@/lib/base/clock'
import type { Message } from '@/payload-types'

const GIVE_UP_AFTER_MS = 3 * DAY_MS

/** 2, 4, 8 … seconds, and at most 15 minutes. */
export const retryDelayMs = (attempts: number) => Math.min(2 ** attempts, 15 * 60) * 1000

/** The delay equals the length of the pause so far, but is between 2 seconds and 5 minutes. */
export const probeDelayMs = (pausedMs: number) => Math.min(Math.max(pausedMs, 2000), 5 * MINUTE_MS)

export const waitedMs = ({ queuedAt }: Pick<Message, 'queuedAt'>, at: Date) =>
  at.getTime() - new Date(queuedAt).getTime()

/** A pause of the whole queue does not count. */
export const isTooOld = (message: Pick<Message, 'queuedAt' | 'pausedMs'>, at: Date) =>
  waitedMs(message, at) - (message.pausedMs ?? 0) > GIVE_UP_AFTER_MS
