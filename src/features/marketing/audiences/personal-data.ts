import type { PayloadRequest } from 'payload'
import { isConnected } from '@/features/marketing/ad-networks/connections'
import { networkLabels } from '@/features/marketing/ad-networks/labels'
import type { PersonalData } from '@/lib/cms/personal-data'
import { loaded } from '@/lib/cms/relation'
import { adMode } from '@/providers/ads'
import { memberKey, members } from './members'

async function listsOf(req: PayloadRequest, email: string) {
  const ids = await members(req.payload).distinct('upload', {
    person: memberKey(req.payload, email),
  })
  const where = { id: { in: ids } }
  return (
    await req.payload.find({
      collection: 'audience-uploads',
      where,
      depth: 1,
      pagination: false,
      req,
    })
  ).docs
}

/** Erasing the consent takes a person off the lists: the sync job removes them within seconds. */
export const uploadedLists: PersonalData = {
  label: 'Lists at Google or Meta',
  collection: 'audience-members',
  find: async (req, email) =>
    (await listsOf(req, email)).map(({ network, audience }) => ({
      network: networkLabels[network],
      audience: loaded(audience)?.name,
    })),
  erase: async (req, email) => {
    const waiting = []
    for (const { network, mode, error } of await listsOf(req, email)) {
      const isInUse = mode === adMode(network)
      if (!isInUse && mode !== 'live') continue
      const label = networkLabels[network]
      const obstacle =
        isInUse && (await isConnected(req.payload, network)) ? error : `${label} is not connected.`
      if (obstacle)
        waiting.push(
          `A list at ${label} still holds them. They will be removed once this problem is fixed: ${obstacle}`,
        )
    }
    return waiting
  },
}
