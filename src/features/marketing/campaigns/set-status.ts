import type { PayloadRequest } from 'payload'
import { backOff } from '@/features/marketing/ad-networks/connections'
import { changeConnection } from '@/features/marketing/ad-networks/store'
import { audit } from '@/features/platform/audit/record'
import { now } from '@/lib/base/clock'
import type { Campaign } from '@/payload-types'
import { atCampaignNetwork, changeCampaign, partsOf } from './with-campaign'

/** Schedules a sync with the network within seconds. */
export const syncSoon = ({ payload }: PayloadRequest, { platform }: Campaign) =>
  changeConnection(payload, platform, { $min: { nextSyncAt: backOff(0) } })

/** Our status changes only once the network has agreed. Call it inside `withCampaign`. */
export async function setStatus(
  req: PayloadRequest,
  campaign: Campaign,
  status: 'active' | 'paused',
  { pausedFor = null }: Pick<Campaign, 'pausedFor'> = {},
) {
  // Stored first, so that the reason is kept if the response is lost.
  await changeCampaign(req, campaign.id, { pausedFor })
  await atCampaignNetwork(req, campaign, ({ network }) =>
    network.setStatus(partsOf(campaign), status).catch(async (error: unknown) => {
      // The change may have taken effect, so the campaign may be spending. The job checks.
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
