import { z } from 'zod'
import type { AdAccount } from '../ads/types'
import type { MetaApi } from './api'

const FIELDS = 'id,name,currency'

const adAccount = z.object({ id: z.string(), name: z.string(), currency: z.string() })
const withTerms = adAccount.extend({
  timezone_name: z.string(),
  min_campaign_group_spend_cap: z.coerce.number().default(0),
})

export async function readAccount(api: MetaApi, id: string) {
  const {
    min_campaign_group_spend_cap: minimumCap,
    timezone_name: timeZone,
    ...account
  } = await api.get(id, withTerms, `${FIELDS},timezone_name,min_campaign_group_spend_cap`)
  return { ...account, timeZone, minimumCap }
}

export async function listAccounts(api: MetaApi, ownId: string): Promise<AdAccount[]> {
  const own = await api.get(ownId, adAccount, FIELDS)
  const all = await api.list('me/adaccounts', adAccount, { fields: FIELDS })
  return [own, ...all.filter(({ id }) => id !== own.id)]
}
