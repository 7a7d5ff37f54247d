import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { keyedHash } from '@/lib/base/keyed-hash'
import { modelOf, untypedCollection } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'

/** Stands for an address without holding it, and leads nowhere once its consent and mail are gone. */
type Pointer = { consents: mongo.ObjectId[]; messages: mongo.ObjectId[] }

/** A change of address on a record that has been deleted. `_id` begins with the hash of one of the two. */
type Link = { _id: string; other: Pointer; otherIsEarlier: boolean; at: Date }

const links = ({ payload }: PayloadRequest) =>
  payload.db.connection.collection<Link>('address-links')

const keyOf = (req: PayloadRequest, email: string) => keyedHash(req.payload, 'address-link', email)

const from = (req: PayloadRequest, email: string) => ({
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

async function addressAt(req: PayloadRequest, pointer: Pointer) {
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
      // Not the rules' clock: it is compared with `createdAt`, which has the real one.
      { other: await pointerTo(req, other), otherIsEarlier: other === earlier, at: new Date() },
      { upsert: true, session: await sessionOf(req) },
    )
  }
}

export async function linkedAddresses(req: PayloadRequest, email: string) {
  const linked = []
  const found = links(req).find(from(req, email), { session: await sessionOf(req) })
  for (const { other, otherIsEarlier, at } of await found.toArray()) {
    const address = await addressAt(req, other)
    if (address) linked.push({ address, earlier: otherIsEarlier ? address : email, at })
  }
  return linked
}

/** The mail of a deleted record. `_id` is the hash of the record's last address, and its id. */
type LeftMail = { _id: string; messages: string[] }

const leftMail = ({ payload }: PayloadRequest) =>
  payload.db.connection.collection<LeftMail>('mail-of-deleted-records')

export async function rememberMail(
  req: PayloadRequest,
  email: string,
  recordId: string,
  messages: string[],
) {
  if (!messages.length) return
  await leftMail(req).replaceOne(
    { _id: `${keyOf(req, email)} ${recordId}` },
    { messages },
    { upsert: true, session: await sessionOf(req) },
  )
}

export async function rememberedMail(req: PayloadRequest, addresses: string[]) {
  const filter = { $or: addresses.map((email) => from(req, email)) }
  const found = leftMail(req).find(filter, { session: await sessionOf(req) })
  return (await found.toArray()).flatMap(({ messages }) => messages)
}

export async function forgetLinks(req: PayloadRequest, email: string) {
  const options = { session: await sessionOf(req) }
  await links(req).deleteMany(from(req, email), options)
  await leftMail(req).deleteMany(from(req, email), options)
}
