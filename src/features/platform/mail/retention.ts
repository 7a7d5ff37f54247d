import type { Payload } from 'payload'
import { DAY_MS, msAgo } from '@/lib/base/clock'
import { deleteMailQueuedBefore } from './store'

// Longer than a payment can be disputed, since the mail about it is evidence.
const KEPT_MS = 730 * DAY_MS

/**
 * Deletes a message two years after it was last queued, because it contains names, private links
 * and what people wrote.
 */
export async function deleteOldMail(payload: Payload) {
  await deleteMailQueuedBefore(payload, msAgo(KEPT_MS))
}
