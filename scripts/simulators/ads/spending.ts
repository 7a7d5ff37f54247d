import { now } from '@/lib/base/clock'
import type { Day } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { type Campaign, isOn } from './state'
import type { World } from './world'

export const accountDay = ({ behaviour }: World) => dayIn(behaviour.timeZone, now())

const highestOn = ({ highest, dailyCents }: Campaign, day: Day) =>
  Math.max(dailyCents, highest?.day === day ? highest.cents : 0)

/**
 * A day's spending limit depends on the highest budget that the campaign had that day, so that is
 * recorded.
 */
export function setDailyBudget(world: World, campaign: Campaign, cents: number) {
  const day = accountDay(world)
  campaign.highest = { day, cents: highestOn(campaign, day) }
  campaign.dailyCents = cents
}

/**
 * Raises today's spend to this multiple of the daily budget, within the campaign's dates and spend
 * cap.
 */
export function spendToday(world: World, campaign: Campaign, times: number) {
  const day = accountDay(world)
  const { firstDay = day, lastDay = day, capCents = Infinity } = campaign
  if (![campaign, ...campaign.parts].every(isOn) || day < firstDay || day > lastDay) return
  const figures = (campaign.figures ??= {
    spentCents: 0,
    impressions: 0,
    clicks: 0,
    conversions: 0,
  })
  const before = campaign.spentOn?.day === day ? campaign.spentOn.cents : 0
  const cents = Math.max(before, Math.floor(times * highestOn(campaign, day)))
  figures.spentCents = Math.min(figures.spentCents + cents - before, capCents)
  campaign.spentOn = { day, cents }
}
