import { Types, type mongo } from 'mongoose'
import type { CollectionSlug, PayloadRequest } from 'payload'
import { findPerson, type Person } from '@/features/platform/addresses/find-person'
import { ADDRESSED } from '@/features/platform/addresses/former-addresses'
import { Refusal } from '@/lib/base/errors'
import { ERASED } from '@/lib/cms/erase'
import { isId } from '@/lib/cms/relation'
import { untypedCollection } from '@/lib/db/model'

/** People who are named on a booking that is someone else's. */
export const ROWS = ['formerHolders', 'travellers'] as const

const NAMING: CollectionSlug[] = [...ADDRESSED, 'message-copies']

type Contact = { name?: string; email?: string; phone?: string }

async function contactWithId({ payload }: PayloadRequest, id: string) {
  const projection = { name: 1, email: 1, phone: 1 }
  for (const slug of NAMING) {
    const filter = { _id: new Types.ObjectId(id) }
    const record = await untypedCollection(payload, slug).findOne<Contact>(filter, { projection })
    if (record) return record
  }
  for (const list of ROWS) {
    const booking = await untypedCollection(payload, 'bookings').findOne(
      { [`${list}.id`]: id },
      { projection: { ...projection, [list]: 1 } },
    )
    const row = (booking?.[list] as mongo.Document[] | undefined)?.find((each) => each.id === id)
    if (row) return (row.isBooker ? booking : row) as Contact
  }
}

const WITHOUT_ADDRESS: Person = {
  addresses: [],
  records: [],
  shared: [],
  others: [],
  mailOfDeleted: [],
}

/**
 * The person whom a record names: an inquiry, a booking, a subscriber, a waiting party, an earlier
 * holder or a traveller. A page goes by such an id, which keeps the address out of its URL.
 */
export async function identify(req: PayloadRequest, id: unknown) {
  const contact = isId(id) && (await contactWithId(req, id))
  if (!contact) return undefined
  const { name, email, phone } = contact
  if (!email && (!name || name === ERASED)) return undefined
  return { id, name, email, phone, person: email ? await findPerson(req, email) : WITHOUT_ADDRESS }
}

export type Identity = NonNullable<Awaited<ReturnType<typeof identify>>>

/** `shown` is the address on the screen. A booking may have changed hands since. */
export async function requireAsShown(req: PayloadRequest, id: unknown, shown: string) {
  const identity = await identify(req, id)
  if (!identity) throw new Refusal(404, 'There is no such person. They may have been erased.')
  const { email } = identity
  if (!email) throw new Refusal(409, 'This person has no email address.')
  if (shown && shown !== email)
    throw new Refusal(
      409,
      'This record has another address now, so nothing was done. Reload the page.',
    )
  return { ...identity, email }
}
