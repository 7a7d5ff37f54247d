import type { Payload, Where } from 'payload'
import { summariesOf } from '@/features/catalog/departures/summaries'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { operatorDay } from '@/lib/env/operator-day'

const departuresWhere = async (payload: Payload, where: Where, limit = 0) =>
  (
    await payload.find({
      collection: 'departures',
      where: { ...where, ...countedWhere('departures') },
      sort: ['startDate', 'startTime', 'createdAt'],
      depth: 0,
      limit,
      pagination: false,
    })
  ).docs

export const yearIn = (value: unknown) =>
  typeof value === 'string' && /^[2-8]\d{3}$/.test(value) ? Number(value) : undefined

/** The year of the next departure, or else this year. */
export async function comingSeason(payload: Payload) {
  const today = operatorDay()
  const [next] = await departuresWhere(payload, { endDate: { greater_than_equal: today } }, 1)
  return Number((next && next.startDate > today ? next.startDate : today).slice(0, 4))
}

/** The departures that have a day in this year, soonest first. */
export const seasonOf = async (payload: Payload, year: number) =>
  summariesOf(
    payload,
    await departuresWhere(payload, {
      startDate: { less_than_equal: `${year}-12-31` },
      endDate: { greater_than_equal: `${year}-01-01` },
    }),
  )
