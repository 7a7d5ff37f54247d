import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { keyedHash } from '@/lib/base/keyed-hash'
import { modelOf, untypedCollection } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'

/**
 * Refers to an address through the ids of its consent and mail, without storing the address. It
 * resolves to nothing once those are deleted.
 */
type Pointer = { consents: mongo.ObjectId[]; messages: mongo.ObjectId[] }

/** Links the old and new address of a deleted record. `_id` begins with the hash of one of them. */
type Link = { _id: string; other: Pointer; otherIsEarlier: boolean; at: Date }

const links = ({ payload }: PayloadRequest) =>
  payload.db.connection.collection<Link>('address-links')

const keyOf = (req: PayloadRequest, email: string) => keyedHash(req.payload, 'address-link', email)

const keyStartsWith = (req: PayloadRequest, email: string) => ({
  _id: { $gt: `${keyOf(req, email)} `, $lt: `${keyOf(req, email)}!` },
})

async function pointerTo(req: PayloadRequest, email: string): Promise<Pointer> {
  const options = { session: await sessionOf(req) }
  const ids = (slug: keyof Pointer, filter: object) =>
    modelOf(req.payload, slug).collection.distinct('_id', filter, options)
  return {
    consents: await ids('consents', { email }),
    messages: await ids('messages', { $or: [{ about: email }, { to: email, about: null }] }),
  }
}

async function resolvePointer(req: PayloadRequest, pointer: Pointer) {
  const options = { session: await sessionOf(req), projection: { email: 1, about: 1, to: 1 } }
  for (const slug of ['consents', 'messages'] as const) {
    const found = await untypedCollection(req.payload, slug).findOne<Record<string, string>>(
      { _id: { $in: pointer[slug] } },
      options,
    )
    if (found) return found.email ?? found.about ?? found.to
  }
}

export async function linkAddresses(req: PayloadRequest, earlier: string, later: string) {
  for (const [email, other] of [
    [earlier, later],
    [later, earlier],
  ] as const) {
    await links(req).replaceOne(
      { _id: `${keyOf(req, email)} ${keyOf(req, other)}` },
      // Not `now()`, which tests can set: this is compared with `createdAt`, which uses the real
      // clock.
      { other: await pointerTo(req, other), otherIsEarlier: other === earlier, at: new Date() },
      { upsert: true, session: await sessionOf(req) },
    )
  }
}

export async function linkedAddresses(req: PayloadRequest, email: string) {
  const linked = []
  const found = links(req).find(keyStartsWith(req, email), { session: await sessionOf(req) })
  for (const { other, otherIsEarlier, at } of await found.toArray()) {
    const address = await resolvePointer(req, other)
    if (address) linked.push({ address, earlier: otherIsEarlier ? address : email, at })
  }
  return linked
}

/** The mail of a deleted record. `_id` is the hash of the record's last address, and its id. */
type DeletedRecordMail = { _id: string; messages: string[] }

const deletedRecordMail = ({ payload }: PayloadRequest) =>
  payload.db.connection.collection<DeletedRecordMail>('mail-of-deleted-records')

export async function rememberMail(
  req: PayloadRequest,
  email: string,
  recordId: string,
  messages: string[],
) {
  if (!messages.length) return
  await deletedRecordMail(req).replaceOne(
    { _id: `${keyOf(req, email)} ${recordId}` },
    { messages },
    { upsert: true, session: await sessionOf(req) },
  )
}

export async function rememberedMail(req: PayloadRequest, addresses: string[]) {
  const filter = { $or: addresses.map((email) => keyStartsWith(req, email)) }
  const found = deletedRecordMail(req).find(filter, { session: await sessionOf(req) })
  return (await found.toArray()).flatMap(({ messages }) => messages)
}

export async function forgetLinks(req: PayloadRequest, email: string) {
  const options = { session: await sessionOf(req) }
  await links(req).deleteMany(keyStartsWith(req, email), options)
  await deletedRecordMail(req).deleteMany(keyStartsWith(req, email), options)
}
