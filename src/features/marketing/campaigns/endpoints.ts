import { isConnected, showingAdErrors } from '@/features/marketing/ad-networks/connections'
import { networkLabels } from '@/features/marketing/ad-networks/labels'
import { endpoint } from '@/lib/cms/endpoint'
import { networkNames } from '@/providers/ads'
import { editCampaign } from './change-campaign'
import { describeCampaign, listCampaigns } from './queries'
import { deleteDraft, saveCampaign } from './save-campaign'
import { campaignSchema, changeSchema, toggleSchema } from './schema'
import { syncNetwork } from './sync'
import { toggle } from './toggle'

export const campaignEndpoints = [
  endpoint({
    method: 'get',
    path: '/advertising/campaigns',
    allow: 'owner',
    handle: ({ payload }) => listCampaigns(payload),
  }),
  ...networkNames.map((name) =>
    endpoint({
      method: 'post',
      path: `/advertising/${name}-ads/create-campaign`,
      allow: 'owner',
      body: campaignSchema,
      handle: async (req, input) => {
        const campaign = await describeCampaign(req.payload, await saveCampaign(req, name, input))
        const why = input.draft ? '' : `, since ${networkLabels[name]} is not connected`
        const message = `${campaign.name} ${campaign.status === 'draft' ? `is saved as a draft${why}` : 'has been created successfully'}`
        return { success: true, id: campaign.id, status: campaign.status, campaign, message }
      },
    }),
  ),
  endpoint({
    method: 'post',
    path: '/advertising/campaigns/refresh',
    allow: 'owner',
    limit: { name: 'refresh-figures', times: 30, minutes: 10 },
    handle: async ({ payload }) => {
      const sync = async (name: (typeof networkNames)[number]) =>
        (await isConnected(payload, name)) && showingAdErrors(syncNetwork(payload, name))
      for (const outcome of await Promise.allSettled(networkNames.map(sync)))
        if (outcome.status === 'rejected') throw outcome.reason
      return { success: true }
    },
  }),
  endpoint({
    method: 'post',
    path: '/advertising/campaigns/:id/toggle',
    allow: 'owner',
    body: toggleSchema,
    handle: async (req, { status }) => ({
      success: true,
      status: (await showingAdErrors(toggle(req, req.routeParams?.id, status))).status,
    }),
  }),
  endpoint({
    method: 'post',
    path: '/advertising/campaigns/:id/edit',
    allow: 'owner',
    body: changeSchema,
    handle: async (req, input) => {
      const changed = await editCampaign(req, req.routeParams?.id, input)
      const campaign = await describeCampaign(req.payload, changed)
      const note = campaign.pausedFor ? ` ${campaign.delivery.reason ?? ''}` : ''
      return { success: true, campaign, message: `${campaign.name} has been changed.${note}` }
    },
  }),
  endpoint({
    method: 'post',
    path: '/advertising/campaigns/:id/delete',
    allow: 'owner',
    handle: async (req) => {
      await showingAdErrors(deleteDraft(req, req.routeParams?.id))
      return { success: true, message: 'The draft is deleted.' }
    },
  }),
]
