import type { PayloadRequest, Where } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { count } from '@/lib/base/words'
import type { WaitingParty } from '@/payload-types'
import { mailIsLateBefore } from './offer-times'

async function partiesWhere(req: PayloadRequest, where: Where, why: (p: WaitingParty) => string) {
  const { docs } = await req.payload.find({
    collection: 'waiting-list',
    where: { ...where, ...countedWhere('waiting-list') },
    sort: 'createdAt',
    depth: 0,
    pagination: false,
  })
  return docs.map((party) => ({
    title: party.name,
    detail: why(party),
    href: `/admin/collections/waiting-list/${party.id}`,
  }))
}

/** For the Today screen: waiting parties on these departures that staff must contact themselves. */
export async function partiesToContact(req: PayloadRequest, departureIds: string[]) {
  const departure = { in: departureIds }
  const unseen = await partiesWhere(
    req,
    {
      departure,
      status: { equals: 'offered' },
      offerUnseen: { equals: true },
      offeredAt: { less_than_equal: mailIsLateBefore() },
    },
    ({ groupSize }) => `Their offer has not been mailed, and keeps ${count(groupSize, 'seat')}`,
  )
  const unconfirmed = await partiesWhere(
    req,
    { departure, status: { equals: 'unconfirmed' }, needsStaff: { equals: true } },
    ({ addressConfirmed }) =>
      addressConfirmed
        ? 'Asks for another place on the same departure'
        : 'No mail could ask them to confirm their place',
  )
  return [...unseen, ...unconfirmed]
}
