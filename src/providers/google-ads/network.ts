import type { GoogleSettings } from '../ads/settings'
import type { AdNetwork } from '../ads/types'
import { listAccounts } from './accounts'
import { googleApi } from './api'
import { googleAudiences } from './audiences'
import { googleCampaigns } from './campaigns'
import { googleConversions } from './conversions'
import { runningGoogleCampaign } from './running-campaign'

export function googleAdsNetwork(settings: GoogleSettings, refreshToken: string): AdNetwork {
  const api = googleApi(settings, refreshToken)
  return {
    name: 'google',
    mode: settings.mode,
    accounts: () => listAccounts(api),
    ...googleAudiences(api),
    ...googleCampaigns(api),
    ...runningGoogleCampaign(api),
    ...googleConversions(api, settings),
  }
}
