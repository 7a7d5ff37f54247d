import type { Payload } from 'payload'
import { adMode } from '@/providers/ads'
import { checker } from './checks'
import { deliveryOf } from './delivery'

/**
 * For the Today screen: campaigns that we paused, and running campaigns that may be wasting money.
 */
export async function campaignsToLookAt(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'campaigns',
    where: { or: [{ status: { equals: 'active' } }, { pausedFor: { exists: true } }] },
    depth: 0,
    pagination: false,
  })
  const campaigns = docs.filter(({ mode, platform }) => mode === adMode(platform))
  if (!campaigns.length) return []
  const check = await checker(payload)
  return campaigns.flatMap((campaign) => {
    const { fault, waste } = check(campaign)
    const { state, reason } = deliveryOf(campaign, fault)
    if (state === 'ended') return []
    const isStopped = fault || campaign.pausedFor || ['rejected', 'not-showing'].includes(state)
    const detail = (isStopped && reason) || (campaign.change && campaign.error) || waste
    return detail ? { title: campaign.name, detail, href: '/admin/campaigns' } : []
  })
}
