import type { Address } from '@/features/catalog/redirects/address'
import { now } from '@/lib/base/clock'
import { processWide } from '@/lib/base/process-wide.mjs'
import { byClaim, isWorthCounting, referringSite, type Missing } from './rules'

const MAX_IN_MEMORY = 4000

const tally = processWide('missing addresses', {
  /** The requests since the list was last stored. */
  fresh: new Map<string, Missing>(),
  /** The `days` of the paths in the stored list, by which they outlast a flood here too. */
  days: new Map<string, number>(),
})

/** Counts a request for a missing page, in memory only. */
export function countMissing(address: Address, referrer?: string) {
  const { path } = address
  if (!isWorthCounting(address)) return
  const old = tally.fresh.get(path)
  tally.fresh.set(path, {
    path,
    count: (old?.count ?? 0) + 1,
    days: tally.days.get(path) ?? 1,
    lastAt: now(),
    site: referringSite(referrer) ?? old?.site,
  })
  if (tally.fresh.size < MAX_IN_MEMORY) return
  const weakest = [...tally.fresh.values()].sort(byClaim).slice(MAX_IN_MEMORY / 2)
  for (const each of weakest) tally.fresh.delete(each.path)
}

/** Hands over what has been counted, and starts again. */
export function takeTally() {
  const fresh = [...tally.fresh.values()]
  tally.fresh.clear()
  return fresh
}

export function rememberStored(stored: Missing[]) {
  tally.days = new Map(stored.map(({ path, days }) => [path, days + 1]))
}
