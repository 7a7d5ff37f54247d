import { addDays } from '@/lib/base/day'
import { startOfDayIn } from '@/lib/base/time-zone'
import { refusal } from '../http'
import { grant } from './google/oauth'
import { setDailyBudget, spendToday } from './spending'
import { emptyState, type Figures, type Status, type Verdict } from './state'
import { type Behaviour, type Fault, defaultBehaviour, type World } from './world'

export type AdControls = ReturnType<typeof adControls>

/**
 * Controls for tests. They stand for changes by the ad network, edits in its dashboard, and
 * connection faults.
 */
export function adControls(world: World) {
  const { state } = world

  function campaignOf(id: string) {
    const campaign = state.campaigns.find((candidate) => candidate.id === id)
    if (!campaign) throw refusal(404, `The simulator has no campaign ${id}.`)
    return campaign
  }

  return {
    addFault: (fault: Fault) => void world.behaviour.faults.push({ ...fault, seen: 0 }),

    behave: (changes: Partial<Omit<Behaviour, 'faults' | 'metaToken'>>) =>
      void Object.assign(world.behaviour, changes),

    /** Clears all faults and behaviours, and makes Meta's token valid again. Records are kept. */
    recover: () => void (world.behaviour = defaultBehaviour()),

    /** A refresh token for Google, as if the owner had pressed Allow. */
    grant: () => grant(state),

    /** Expires the access tokens. Google's can be refreshed, and Meta's cannot. */
    expireAccessTokens() {
      world.accessTokens.clear()
      world.behaviour.metaToken = 'expired'
    },

    revoke() {
      state.grants = {}
      world.behaviour.metaToken = 'revoked'
    },

    setCurrency: (currency: string) => void (state.currency = currency),

    setFigures(campaignId: string, figures: Partial<Figures>) {
      const zeros = { spentCents: 0, impressions: 0, clicks: 0, conversions: 0 }
      campaignOf(campaignId).figures = { ...zeros, ...figures }
    },

    setStatusInDashboard: (campaignId: string, status: Status) =>
      void (campaignOf(campaignId).status = status),

    /** A `lastDay` of null removes the end date. */
    setLimitsInDashboard(
      campaignId: string,
      limits: { dailyCents?: number; lastDay: string | null },
    ) {
      const campaign = campaignOf(campaignId)
      setDailyBudget(world, campaign, limits.dailyCents ?? campaign.dailyCents)
      const lastDay = (campaign.lastDay = limits.lastDay ?? undefined)
      const end = lastDay && startOfDayIn(world.behaviour.timeZone, addDays(lastDay, 1))
      for (const { kind, fields } of campaign.parts)
        if (kind === 'adSet')
          Object.assign(fields, {
            daily_budget: campaign.dailyCents,
            end_time: end && end.toJSON(),
          })
    },

    /** Lets Meta show a campaign to people outside its audience lists, which is Meta's default. */
    widenInDashboard(campaignId: string) {
      for (const { kind, fields } of campaignOf(campaignId).parts)
        if (kind === 'adSet')
          Reflect.deleteProperty(fields.targeting as object, 'targeting_relaxation_types')
    },

    renameListsInDashboard(name: string) {
      for (const list of state.lists) list.name = name
    },

    review: (campaignId: string, verdict: Verdict) =>
      void (campaignOf(campaignId).review = verdict),

    /** Each running campaign spends this multiple of its daily budget today. */
    spendToday(times: number) {
      for (const campaign of state.campaigns) spendToday(world, campaign, times)
    },

    /**
     * Returns what the simulator has stored. A list's `members` are hashes of email addresses.
     * `requests` holds every request since the start or the last reset.
     */
    books: () => ({
      lists: state.lists.map(({ members, ...list }) => ({
        ...list,
        members: Object.keys(members),
        rows: Object.values(members),
      })),
      campaigns: state.campaigns,
      assets: state.assets,
      conversions: state.conversions,
      requests: world.requests,
    }),

    /** Deletes all state, including Google's refresh tokens. */
    reset() {
      Object.assign(state, emptyState(), { lastId: state.lastId })
      Object.assign(world, { behaviour: defaultBehaviour(), requests: [] })
    },
  }
}
