import type { PayloadRequest, Where } from 'payload'
import { saleState, withWaiting } from '@/features/catalog/seats/rules'
import { changeSeats, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { inboxOf } from '@/features/platform/mail/flood-guard'
import { siteLink } from '@/features/platform/mail/letter'
import { Refusal } from '@/lib/base/errors'
import { seal, unseal } from '@/lib/base/seal'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { WaitingParty } from '@/payload-types'
import { isOnOffer } from './offers'
import { changeParty, findParty, withParty } from './parties'

/** Each place leads to an offer that holds seats for free, so one person gets only so many. */
const PLACES_OF_A_VISITOR = 2

// The address is part of it, so that a link proves nothing about one that staff have put in since.
export const confirmationLink = (req: PayloadRequest, { id, email }: WaitingParty) =>
  siteLink(`/waiting-list/confirm?token=${seal(req.payload, 'waiting', [id, email])}`)

export const hasPlace = (party: WaitingParty) => party.status === 'waiting' || isOnOffer(party)

type Beside = Pick<WaitingParty, 'departure' | 'mode'>

/** Entries for the same departure, with the network address that each came from. */
export async function entriesBeside(req: PayloadRequest, { departure, mode }: Beside, also: Where) {
  const { docs } = await req.payload.find({
    collection: 'waiting-list',
    where: { ...also, departure: { equals: idOf(departure) }, mode: { equals: mode } },
    showHiddenFields: true,
    depth: 0,
    pagination: false,
    req,
  })
  return docs
}

const placeOfAddress = async (req: PayloadRequest, party: WaitingParty) =>
  (await entriesBeside(req, party, { email: { equals: party.email } })).find(hasPlace)

export const hasClosed = async (req: PayloadRequest, { departure }: WaitingParty) =>
  saleState(await loadSeats(req, idOf(departure)), viewNow()).status === 'closed'

/** The entry that already gives the link's address a place, or its own while there is one to get. */
export async function partyToConfirm(req: PayloadRequest, token: unknown) {
  const [id, email] = unseal<[string, string]>(req.payload, 'waiting', token) ?? []
  const party = await findParty(req, id)
  if (!party || party.email !== email) return undefined
  return (await placeOfAddress(req, party)) ?? ((await hasClosed(req, party)) ? undefined : party)
}

export async function givePlace(req: PayloadRequest, party: WaitingParty) {
  const { id, departure, groupSize, mode } = party
  await changeSeats(req, idOf(departure), (seats) =>
    withWaiting(seats, { id, seats: groupSize, mode }),
  )
  return changeParty(req, id, { status: 'waiting', needsStaff: false })
}

/** The owner of the address has followed our link. */
export const confirmPlace = (req: PayloadRequest, id: string) =>
  withParty(req, id, async (party) => {
    if (party.status !== 'unconfirmed' || (await placeOfAddress(req, party))) return
    const [own] = await entriesBeside(req, party, { id: { equals: id } })
    const theirs = (
      await entriesBeside(req, party, { status: { not_equals: 'unconfirmed' } })
    ).filter(
      ({ email, visitor }) =>
        inboxOf(email) === inboxOf(party.email) || (visitor && visitor === own?.visitor),
    )
    if (theirs.length >= PLACES_OF_A_VISITOR)
      await changeParty(req, id, { needsStaff: true, addressConfirmed: true })
    else await givePlace(req, party)
  })

/** Staff vouch for a party, as after a phone call. */
export const confirmByHand = (req: PayloadRequest, id: unknown) =>
  withParty(req, id, async (party) => {
    if (party.status !== 'unconfirmed' || (await placeOfAddress(req, party)))
      throw new Refusal(409, 'This party is already on the list, or has had its turn.')
    await givePlace(req, party)
    await audit(req, {
      action: 'confirm',
      summary: `A waiting party of ${count(party.groupSize, 'traveller')}`,
      record: party.id,
      person: party.email,
    })
  })
