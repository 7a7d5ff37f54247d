import type { PayloadRequest } from 'payload'
import { backOff, connectionKey, connections } from '@/features/ad-networks/connections'
import { audit } from '@/features/audit/record'
import { now } from '@/lib/clock'
import { Refusal } from '@/lib/errors'
import type { Campaign } from '@/payload-types'
import { publish } from './publish'
import { atItsNetwork, changeCampaign, partsOf, withCampaign } from './with-campaign'

export const hasSpentTotal = ({ spentCents, totalCents }: Campaign) =>
  (spentCents ?? 0) >= totalCents

/** Our status changes only once the network has agreed. A draft is created first. */
export const toggle = (req: PayloadRequest, id: unknown, status: 'active' | 'paused') =>
  withCampaign(req, id, async (stored) => {
    if (status === 'paused' && stored.status === 'draft')
      throw new Refusal(409, 'A draft is not running.')
    const campaign = await publish(req, stored)
    if (status === 'active' && hasSpentTotal(campaign))
      throw new Refusal(409, 'This campaign has spent its total budget. Create a new one to go on.')
    await atItsNetwork(req, campaign, ({ network }) =>
      network.setStatus(partsOf(campaign), status).catch(async (error: unknown) => {
        // It may have taken effect, and be spending. The job finds out.
        await connections(req.payload).updateOne(connectionKey(network.name), {
          $min: { nextSyncAt: backOff(0) },
        })
        throw error
      }),
    )
    await audit(req, {
      action: status === 'active' ? 'start' : 'pause',
      summary: `The campaign “${campaign.name}”`,
      record: campaign.id,
    })
    return changeCampaign(req, campaign.id, { status, statusAt: now().toISOString(), error: null })
  })
