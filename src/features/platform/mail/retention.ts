import type { Payload } from 'payload'
import { DAY_MS, msAgo } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'

// Longer than a payment can be disputed, since the mail about it is evidence.
const KEPT_MS = 730 * DAY_MS

/** A message repeats names, private links and what people wrote, so it goes two years after it was last queued. */
export async function deleteOldMail(payload: Payload) {
  const old = { $lt: msAgo(KEPT_MS) }
  // `createdAt` follows from `queuedAt`, but has the index.
  await modelOf(payload, 'messages').deleteMany({ createdAt: old, queuedAt: old })
}
