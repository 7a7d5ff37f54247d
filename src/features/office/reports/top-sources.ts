import { OTHER_SOURCES } from '@/features/analytics/rules'

export type Row = { name: string | null; count: number; except?: (string | null)[] }

/**
 * The largest sources, in order. No record is stored under the name of a day's folded sources, so
 * that row becomes all that is not shown, which a list can be asked for: it is whatever is not `except`.
 */
export function topSources(sources: Row[], top: number, whole: number): Row[] {
  const largest = sources.slice(0, top)
  const named = largest.filter(({ name }) => name !== OTHER_SOURCES)
  if (named.length === largest.length) return largest
  const count = named.reduce((rest, each) => rest - each.count, whole)
  return [...named, { name: OTHER_SOURCES, count, except: named.map(({ name }) => name) }]
}
