import type { Tally } from '@/features/analytics/daily-totals'
import { DIRECT, sourceName } from '@/lib/base/traffic/sources'

/** Adds up the tallies of each source, which may be stored under several spellings. */
export function bySourceName(tallies: Tally[]) {
  const named = new Map<string, Tally & { key: string; spellings: string[] }>()
  for (const { key, visits, tourVisits } of tallies) {
    const name = sourceName(key ?? DIRECT)
    const sum = named.get(name) ?? { key: name, visits: 0, tourVisits: 0, spellings: [] }
    sum.visits += visits
    sum.tourVisits += tourVisits
    sum.spellings.push(key ?? DIRECT)
    named.set(name, sum)
  }
  return [...named.values()].sort((a, b) => b.visits - a.visits)
}
