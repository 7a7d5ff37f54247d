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

/** Each place leads to an offer that holds seats for free, so places are limited per person. */
const MAX_PLACES_PER_VISITOR = 2

// The token includes the email address, so an old link cannot confirm an address that staff have
// entered since.
export const confirmationToken = (
  req: PayloadRequest,
  { id, email }: WaitingParty,
  newSize?: number,
) => seal(req.payload, 'waiting', newSize ? [id, email, newSize] : [id, email])

/** With `newSize`, the link changes the size of a party that has its place. */
export const confirmationLink = (req: PayloadRequest, party: WaitingParty, newSize?: number) =>
  siteLink(`/waiting-list/confirm?token=${confirmationToken(req, party, newSize)}`)

export const hasPlace = (party: WaitingParty) => party.status === 'waiting' || isOnOffer(party)

type ListKey = Pick<WaitingParty, 'departure' | 'mode'>

/** Entries for the same departure and mode, including the hidden `visitor` (hashed IP address). */
export async function entriesOnSameList(
  req: PayloadRequest,
  { departure, mode }: ListKey,
  also: Where,
) {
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
  (await entriesOnSameList(req, party, { email: { equals: party.email } })).find(hasPlace)

export const hasClosed = async (req: PayloadRequest, { departure }: WaitingParty) =>
  saleState(await loadSeats(req, idOf(departure)), viewNow()).status === 'closed'

/**
 * The entry that already has a place for the link's email address. If there is none, the link's own
 * entry, unless booking has closed.
 */
export async function partyToConfirm(req: PayloadRequest, token: unknown) {
  const [id, email, newSize] =
    unseal<[string, string, number?]>(req.payload, 'waiting', token) ?? []
  const own = await findParty(req, id)
  if (!own || own.email !== email) return undefined
  const party = (await placeOfAddress(req, own)) ?? ((await hasClosed(req, own)) ? undefined : own)
  return party && { party, own, newSize }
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
    const [own] = await entriesOnSameList(req, party, { id: { equals: id } })
    const theirs = (
      await entriesOnSameList(req, party, { status: { not_in: ['unconfirmed', 'replaced'] } })
    ).filter(
      ({ email, visitor }) =>
        inboxOf(email) === inboxOf(party.email) || (visitor && visitor === own?.visitor),
    )
    if (theirs.length >= MAX_PLACES_PER_VISITOR)
      await changeParty(req, id, { needsStaff: true, addressConfirmed: true })
    else await givePlace(req, party)
  })

/** Staff confirm a party themselves, for example after a phone call. */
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
