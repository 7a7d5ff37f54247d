import { onTestFinished } from 'vitest'
import { parseEnv } from '@/lib/env'
import { googleSettings, metaSettings } from '@/providers/ads/settings'
import type { CampaignPlan, NetworkName, RemoteParts } from '@/providers/ads/types'
import { googleAdsNetwork } from '@/providers/google-ads/network'
import { metaAdsNetwork } from '@/providers/meta/network'
import type { AdSimulatorOptions } from '../../scripts/simulators/ads/start'
import { startPrivateAdSimulator } from './simulators'

export function given<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error('A value is missing.')
  return value
}

export const samplePlan: CampaignPlan = {
  key: 'c1',
  name: 'Georgia in spring',
  objective: 'conversions',
  currency: 'EUR',
  dailyCents: 2050,
  totalCents: 30_000,
  countryCodes: ['GB', 'IT'],
  ageMin: 25,
  ageMax: 54,
  audienceIds: [],
  landingUrl: 'https://tours.example.com/georgia-tour?utm_campaign=c1',
  headlines: ['Concrete Georgia', 'Eight days, eight seats', 'Photograph Tbilisi'],
  descriptions: ['Soviet modernism with a photographer.', 'Small groups, from Tbilisi.'],
  keywords: ['georgia photo tour', 'brutalism tour'],
  callToAction: 'Get Info',
  advertiser: 'Concrete Trails',
  picture: Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0xff, 0xd9]),
}

type Options = AdSimulatorOptions & { variables?: Record<string, string>; refreshToken?: string }

/** Starts a network's simulator for one test, and returns the real client connected to it. */
export async function adRig(
  name: NetworkName,
  { variables, refreshToken, ...options }: Options = {},
) {
  const simulator = await startPrivateAdSimulator(name, options)
  onTestFinished(simulator.stop)
  const env = parseEnv({ ...simulator.settings, ...variables })
  const token = refreshToken ?? (await simulator.grant())
  const network =
    name === 'google'
      ? googleAdsNetwork(given(googleSettings(env)), token)
      : metaAdsNetwork(given(metaSettings(env)))

  // The ids that a caller would have stored for each campaign.
  const noted: Record<string, RemoteParts> = {}
  function create(changes: Partial<CampaignPlan> = {}) {
    const plan = { ...samplePlan, ...changes }
    return network.ensureCampaign(
      plan,
      noted[plan.key] ?? {},
      async (parts) => void (noted[plan.key] = parts),
    )
  }

  return {
    simulator,
    env,
    token,
    network,
    noted,
    create,
    list: (key = 'a1') => network.ensureAudience({ key, name: 'Leads', description: 'All leads' }),
    calls: async (pattern: RegExp) =>
      (await simulator.books()).requests.filter(({ line }) => pattern.test(line)),
  }
}
