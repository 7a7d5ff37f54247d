import type { PayloadRequest } from 'payload'
import { networkLabels } from '@/features/ad-networks/labels'
import type { PersonalData } from '@/lib/personal-data'
import { loaded } from '@/lib/relation'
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

/** Erasing the consent is what takes a person off the lists; the job follows within seconds. */
export const uploadedLists: PersonalData = {
  label: 'Lists at Google or Meta',
  find: async (req, email) =>
    (await listsOf(req, email)).map(({ network, audience }) => ({
      network: networkLabels[network],
      audience: loaded(audience)?.name,
    })),
  erase: async (req, email) =>
    (await listsOf(req, email))
      .filter(({ error }) => error)
      .map(
        ({ network, error }) =>
          `A list at ${networkLabels[network]} still holds them, and is corrected as soon as this is mended: ${error}`,
      ),
}
