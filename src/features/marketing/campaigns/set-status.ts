import type { PayloadRequest } from 'payload'
import { backOff } from '@/features/marketing/ad-networks/connections'
import { changeConnection } from '@/features/marketing/ad-networks/store'
import { audit } from '@/features/platform/audit/record'
import { now } from '@/lib/base/clock'
import type { Campaign } from '@/payload-types'
import { atItsNetwork, changeCampaign, partsOf } from './with-campaign'

/** Has the job look at the network within seconds. */
export const syncSoon = ({ payload }: PayloadRequest, { platform }: Campaign) =>
  changeConnection(payload, platform, { $min: { nextSyncAt: backOff(0) } })

/** Our status changes only once the network has agreed. Call it inside `withCampaign`. */
export async function setStatus(
  req: PayloadRequest,
  campaign: Campaign,
  status: 'active' | 'paused',
  { pausedFor = null }: Pick<Campaign, 'pausedFor'> = {},
) {
  // Stored first, so that the reason outlasts a lost answer.
  await changeCampaign(req, campaign.id, { pausedFor })
  await atItsNetwork(req, campaign, ({ network }) =>
    network.setStatus(partsOf(campaign), status).catch(async (error: unknown) => {
      // It may have taken effect, and be spending. The job finds out.
      await syncSoon(req, campaign)
      throw error
    }),
  )
  await audit(req, {
    action: status === 'active' ? 'start' : 'pause',
    summary: [`The campaign “${campaign.name}”`, pausedFor].filter(Boolean).join('. '),
    record: campaign.id,
  })
  const statusAt = now().toISOString()
  return changeCampaign(req, campaign.id, { status, statusAt, error: null, failures: 0 })
}
