import type { PayloadRequest, Where } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { partiesToOffer } from '@/features/catalog/seats/rules'
import { seatMaps, viewNow } from '@/features/catalog/seats/seat-maps'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { startOfDayIn } from '@/lib/base/time-zone'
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

/** The parties that free seats would be offered to, if the booking deadline had not passed. */
async function nextAfterDeadline(req: PayloadRequest, departureIds: string[]) {
  const closed = await seatMaps(req.payload)
    .find({ _id: { $in: departureIds }, 'queue.0': { $exists: true }, salesEnd: { $lte: now() } })
    .toArray()
  const parties = []
  for (const seats of closed) {
    const { timeZone, startDate } = await describeDeparture(req, seats._id)
    const salesEnd = startOfDayIn(timeZone, startDate)
    parties.push(...partiesToOffer({ ...seats, salesEnd }, viewNow()))
  }
  return parties.map(({ id }) => id)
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
  const late = await partiesWhere(
    req,
    { id: { in: await nextAfterDeadline(req, departureIds) } },
    ({ groupSize }) =>
      `${count(groupSize, 'seat is', 'seats are')} free for them, but booking has closed: only you can make an offer`,
  )
  const resizing = await partiesWhere(
    req,
    { departure, status: { in: ['waiting', 'offered'] }, askedSize: { greater_than: 0 } },
    ({ groupSize, askedSize }) =>
      `Asks for ${count(askedSize ?? 0, 'seat')} instead of ${groupSize}, and no mail could ask them to confirm it`,
  )
  return [...unseen, ...late, ...unconfirmed, ...resizing]
}
