import type { PayloadRequest } from 'payload'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { WaitingParty } from '@/payload-types'

export const partyStates = {
  unconfirmed: 'Address not confirmed',
  waiting: 'Waiting',
  offered: 'Offered',
  accepted: 'Accepted',
  declined: 'Declined',
  lapsed: 'Offer lapsed',
  replaced: 'Joined again with more',
}

export const changeParty = (req: PayloadRequest, id: string, data: Partial<WaitingParty>) =>
  req.payload.update({ collection: 'waiting-list', id, data, depth: 0, req })

/** Runs `work` in a transaction, on a freshly loaded entry, holding its departure's lock. */
export async function withParty<T>(
  req: PayloadRequest,
  id: unknown,
  work: (party: WaitingParty, departureId: string) => Promise<T>,
) {
  const departureId = idOf((await findOrRefuse(req, 'waiting-list', id)).departure)
  return forDepartures(req, [departureId], async () =>
    work(await findOrRefuse(req, 'waiting-list', id), departureId),
  )
}

export const findParty = async (req: PayloadRequest, id: string | undefined) =>
  (id &&
    (await req.payload.findByID({
      collection: 'waiting-list',
      id,
      depth: 0,
      disableErrors: true,
      req,
    }))) ||
  undefined
