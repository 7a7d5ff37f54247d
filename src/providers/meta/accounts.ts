import { z } from 'zod'
import type { AdAccount } from '../ads/types'
import type { MetaApi } from './api'

const FIELDS = 'id,name,currency'

const adAccount = z.object({ id: z.string(), name: z.string(), currency: z.string() })
const withMinimum = adAccount.extend({ min_campaign_group_spend_cap: z.coerce.number().default(0) })

export async function readAccount(api: MetaApi, id: string) {
  const { min_campaign_group_spend_cap: minimumCap, ...account } = await api.get(
    id,
    withMinimum,
    `${FIELDS},min_campaign_group_spend_cap`,
  )
  return { ...account, minimumCap }
}

export async function listAccounts(api: MetaApi, ownId: string): Promise<AdAccount[]> {
  const own = await api.get(ownId, adAccount, FIELDS)
  const all = await api.list('me/adaccounts', adAccount, { fields: FIELDS })
  return [own, ...all.filter(({ id }) => id !== own.id)]
}
