import { inMs, now } from '../base/clock'

type Records<Filter> = {
  updateOne(
    filter: Filter,
    update: { $set: { busyUntil: Date } },
  ): Promise<{ matchedCount: number }>
}

/**
 * Claims a record for work that is too long for a transaction, unless another process has claimed
 * it. The caller clears `busyUntil` when done. If the caller dies first, the claim expires.
 */
export async function claim<Filter>(
  records: Records<Filter>,
  filter: NoInfer<Filter>,
  forMs: number,
) {
  const { matchedCount } = await records.updateOne(
    { ...filter, busyUntil: { $not: { $gt: now() } } },
    { $set: { busyUntil: inMs(forMs) } },
  )
  return matchedCount > 0
}
