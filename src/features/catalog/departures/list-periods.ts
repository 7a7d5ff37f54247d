import type { BaseFilter, Where } from 'payload'
import { operatorDay } from '@/lib/env/operator-day'

export const periods = { coming: 'Coming', past: 'Past', all: 'All' }

export type Period = keyof typeof periods

const chosenIn = ({ show }: Record<string, unknown>): Period =>
  show === 'past' || show === 'all' ? show : 'coming'

/** A search or a filter looks at every departure. */
export function periodAskedFor(query: Record<string, unknown>): Period {
  if (Object.keys(query).some((name) => /^(where|search$)/.test(name) && query[name])) return 'all'
  return chosenIn(query)
}

/**
 * Limits the admin's list to a period. Payload would keep the last order and period, so both are
 * set here, in the query that it goes on to use.
 */
export const inPeriod: BaseFilter = ({ req }): Where | null => {
  const period = periodAskedFor(req.query)
  req.query.show = chosenIn(req.query)
  if (!req.searchParams.has('sort'))
    req.query.sort = period === 'coming' ? 'startDate' : '-startDate'
  if (period === 'all') return null
  return { endDate: { [period === 'past' ? 'less_than' : 'greater_than_equal']: operatorDay() } }
}
