import type { MetaSettings } from '../ads/settings'
import type { AdNetwork } from '../ads/types'
import { listAccounts } from './accounts'
import { metaApi } from './api'
import { metaAudiences } from './audiences'
import { metaCampaigns } from './campaigns'
import { metaConversions } from './conversions'
import { runningMetaCampaign } from './running-campaign'

export function metaAdsNetwork(settings: MetaSettings): AdNetwork {
  const api = metaApi(settings)
  return {
    name: 'facebook',
    mode: settings.mode,
    accounts: () => listAccounts(api, settings.account),
    ...metaAudiences(api, settings),
    ...metaCampaigns(api, settings),
    ...runningMetaCampaign(api, settings),
    ...metaConversions(api, settings),
  }
}
