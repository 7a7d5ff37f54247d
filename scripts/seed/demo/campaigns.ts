import type { Payload } from 'payload'
import { DEFAULT_LOCATIONS } from '@/features/marketing/campaigns/rules'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { networkNames } from '@/providers/ads'
import { DEMO_CAMPAIGNS } from './visits'

const figures = {
  google: { name: 'Demo: search ads', status: 'active', centsAClick: 165, clickRate: 0.052 },
  facebook: { name: 'Demo: picture ads', status: 'paused', centsAClick: 120, clickRate: 0.014 },
} as const

/** Adds the campaigns that some demo visits came from, with figures that match those visits. */
export async function addCampaigns(payload: Payload) {
  for (const platform of networkNames) {
    const { name, status, centsAClick, clickRate } = figures[platform]
    const tag = DEMO_CAMPAIGNS[platform]
    const clicks = await modelOf(payload, 'sessions').countDocuments({
      campaign: tag,
      isDemo: true,
    })
    const conversions = await modelOf(payload, 'inquiries').countDocuments({
      'origin.campaign': tag,
    })
    const dailyCents = 100 * Math.max(5, Math.ceil((clicks * centsAClick) / 30_000))
    await modelOf(payload, 'campaigns').insertOne({
      name,
      platform,
      status,
      tag,
      requestKey: tag,
      mode: 'demo',
      currency: 'EUR',
      figuresAt: now(),
      objective: 'conversions',
      callToAction: 'Learn More',
      landingPath: '/tours',
      ageMin: 25,
      ageMax: 65,
      locations: DEFAULT_LOCATIONS,
      dailyCents,
      totalCents: dailyCents * 400,
      clicks,
      conversions,
      spentCents: clicks * centsAClick,
      impressions: Math.round(clicks / clickRate),
    })
  }
  return networkNames.length
}
