import { networkLabels } from '@/features/marketing/ad-networks/labels'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import type { Campaign } from '@/payload-types'
import type { Review } from '@/providers/ads'
import type { Fault } from './checks'
import { storedLimitsOf } from './total-budget'

export type Delivery = {
  state:
    | Campaign['status']
    | Exclude<Review['state'], 'approved'>
    | 'scheduled'
    | 'ended'
    | 'without-list'
  reason?: string
}

const VERDICTS = {
  'in-review': 'is reviewing the ad',
  rejected: 'has rejected the ad',
  limited: 'limits the ad',
  'not-showing': 'is not showing the ad',
}

export const todayOf = ({ timeZone }: Campaign) => dayIn(timeZone ?? 'UTC', now())

/** Whether the network is really showing the ad. `status` says only whether it is switched on. */
export function deliveryOf(campaign: Campaign, fault: Fault | undefined): Delivery {
  const { status, pausedFor, startDate, endDate, platform } = campaign
  if (status === 'draft') return { state: status, reason: fault?.reason }
  const today = todayOf(campaign)
  if (endDate && endDate < today)
    return { state: 'ended', reason: `Its last day was ${formatDay(endDate)}.` }
  if (fault) {
    const state = fault.field === 'audiences' ? 'without-list' : status
    const next =
      status === 'active'
        ? 'It is not paused at the network yet.'
        : pausedFor && 'So we paused the campaign.'
    return { state, reason: [fault.reason, next].filter(Boolean).join(' ') }
  }

  const { state, reason } = (campaign.review ?? { state: 'approved' }) as Review
  const verdict = state !== 'approved' && {
    state,
    reason: `${networkLabels[platform]} ${VERDICTS[state]}${reason ? `: ${reason.replace(/\.$/, '')}` : ''}.`,
  }
  if (verdict && state === 'rejected') return verdict
  if (status === 'paused')
    return {
      state: status,
      reason: pausedFor
        ? `It stays paused until you start it. Why we paused it: ${pausedFor}`
        : undefined,
    }
  if ((storedLimitsOf(campaign).shown?.lastDay ?? today) < today)
    return { state: 'ended', reason: 'It has reached the last day that its total budget covered.' }
  if (verdict) return verdict
  return startDate && startDate > today
    ? { state: 'scheduled', reason: `It begins on ${formatDay(startDate)}.` }
    : { state: status }
}
