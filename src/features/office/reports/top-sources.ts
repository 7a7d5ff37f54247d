import { OTHER_SOURCES } from '@/features/analytics/rules'

export type Row = { name: string | null; count: number; except?: (string | null)[] }

/**
 * The largest sources, in order. No record has "(other)" as its source, so that row is widened to
 * every source not shown. A list can then filter on it, by excluding the names in `except`.
 */
export function topSources(sources: Row[], top: number, whole: number): Row[] {
  const largest = sources.slice(0, top)
  const named = largest.filter(({ name }) => name !== OTHER_SOURCES)
  if (named.length === largest.length) return largest
  const count = named.reduce((rest, each) => rest - each.count, whole)
  return [...named, { name: OTHER_SOURCES, count, except: named.map(({ name }) => name) }]
}
