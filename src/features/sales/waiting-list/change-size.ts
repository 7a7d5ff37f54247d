import type { PayloadRequest } from 'payload'
import { changeSeats } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { WaitingParty } from '@/payload-types'
import { entriesOnSameList, givePlace, hasPlace } from './confirm'
import { leaveSeatMap } from './offers'
import { changeParty, withParty } from './parties'

async function shrink(req: PayloadRequest, { id, departure }: WaitingParty, groupSize: number) {
  const resized = <T extends { id: string }>(each: T) =>
    each.id === id ? { ...each, seats: groupSize } : each
  await changeSeats(req, idOf(departure), (seats) => ({
    ...seats,
    claims: seats.claims.map(resized),
    queue: seats.queue.map(resized),
  }))
  return changeParty(req, id, { groupSize, askedSize: null })
}

/** The queue is in the order of its entries, so a place at the end needs a new entry. */
async function joinAgain(req: PayloadRequest, party: WaitingParty, groupSize: number) {
  const { id, departure, name, email, phone, message, mode } = party
  const [own] = await entriesOnSameList(req, party, { id: { equals: id } })
  await leaveSeatMap(req, party)
  await changeParty(req, id, { status: 'replaced', offerUntil: null, askedSize: null })
  const details = { departure, name, email, phone, message, mode, visitor: own?.visitor }
  const entry = await req.payload.create({
    collection: 'waiting-list',
    data: { ...details, groupSize, status: 'unconfirmed' },
    depth: 0,
    req,
  })
  return givePlace(req, entry)
}

/**
 * A smaller party keeps its place or its offer. A larger one goes to the end, or its added
 * travellers would pass everyone who joined in between.
 */
export const resize = (req: PayloadRequest, party: WaitingParty, groupSize: number) =>
  (groupSize > party.groupSize ? joinAgain : shrink)(req, party, groupSize)

/** The owner of the address has followed our link. */
export const confirmSize = (req: PayloadRequest, id: string, groupSize: number) =>
  withParty(req, id, async (party) => {
    if (hasPlace(party)) await resize(req, party, groupSize)
  })

export async function resizeByHand(req: PayloadRequest, party: WaitingParty, groupSize: number) {
  const resized = await resize(req, party, groupSize)
  await audit(req, {
    action: 'confirm',
    summary: `A waiting party of ${party.groupSize} now has ${count(groupSize, 'traveller')}`,
    record: resized.id,
    person: party.email,
  })
  return resized
}

/** Staff decide about a change that no mail could ask the party to confirm. */
export const acceptAskedSize = (req: PayloadRequest, id: unknown) =>
  withParty(req, id, async (party) => {
    if (!party.askedSize || !hasPlace(party))
      throw new Refusal(409, 'This party no longer asks for another size.')
    await resizeByHand(req, party, party.askedSize)
  })

export const keepSize = (req: PayloadRequest, id: unknown) =>
  withParty(req, id, (party) => changeParty(req, party.id, { askedSize: null }))
