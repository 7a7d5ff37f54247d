import { Types, type mongo } from 'mongoose'
import type { CollectionBeforeDeleteHook, PayloadRequest, Where } from 'payload'
import { withLock } from '@/lib/base/lock'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import { linkAddresses, linkedAddresses, rememberedMail, rememberMail } from './deleted-records'
import { ADDRESSED, wordsOfName, type FormerAddress } from './former-addresses'

export type Addressed = {
  slug: (typeof ADDRESSED)[number]
  id: string
  email?: string
  name?: string
  createdAt: Date
  origin?: { at?: Date; clickIds?: Record<string, string> }
  formerAddresses: FormerAddress[]
}

export type Person = {
  /** All that is filed under these is theirs. The first is the one that was asked for. */
  addresses: string[]
  records: Addressed[]
  /** Former addresses of their records that may be someone else's. Only what the record left there is theirs. */
  shared: { record: Addressed; former: FormerAddress }[]
  /** Records that once had one of their addresses, and may be someone else's. */
  others: Addressed[]
  /** The ids of mail that their deleted records left under an address that may be someone else's. */
  mailOfDeleted: string[]
}

async function findRecords(
  req: PayloadRequest,
  filter: object,
  slugs: readonly Addressed['slug'][] = ADDRESSED,
) {
  const projection = { email: 1, name: 1, createdAt: 1, origin: 1, formerAddresses: 1 }
  const options = { projection, session: await sessionOf(req) }
  const records: Addressed[] = []
  for (const slug of slugs) {
    const found = modelOf(req.payload, slug).collection.find<Addressed & { _id: mongo.ObjectId }>(
      filter,
      options,
    )
    for await (const { _id, formerAddresses, ...record } of found)
      records.push({ ...record, slug, id: String(_id), formerAddresses: formerAddresses ?? [] })
  }
  return records
}

/** Every record that has this address, or once had it. */
export const recordsEverAt = (req: PayloadRequest, email: string) =>
  findRecords(req, { $or: [{ email }, { 'formerAddresses.email': email }] })

/** A first name is not enough: a mistyped address often belongs to a namesake. */
function haveSameFullName(one: Addressed, other: Addressed) {
  const words = wordsOfName(one.name)
  return words.length > 1 && words.join(' ') === wordsOfName(other.name).join(' ')
}

/** Whether a record's former address is the same person's alone: no record there points to anyone else. */
async function isSamePerson(req: PayloadRequest, record: Addressed, former: FormerAddress) {
  if (!former.isCorrection) return false
  return (await recordsEverAt(req, former.email)).every(
    (other) =>
      other.id === record.id ||
      (record.email && other.email === record.email) ||
      haveSameFullName(record, other) ||
      (former.wasConfirmed &&
        other.email === former.email &&
        other.createdAt <= new Date(former.until)),
  )
}

/** The addresses that the owner of this one had before staff changed them. */
export async function earlierAddresses(req: PayloadRequest, email: string) {
  const addresses = new Set<string>()
  for (const record of await findRecords(req, { email, 'formerAddresses.0': { $exists: true } }))
    for (const former of record.formerAddresses)
      if (await isSamePerson(req, record, former)) addresses.add(former.email)
  return [...addresses]
}

/** The announcements that a subscriber got at a former address, for as long as they had it. */
export const announcementsLeftBy = (shared: Person['shared']): Where[] =>
  shared
    .filter(({ record, former }) => record.slug === 'subscribers' && former.isCorrection)
    .map(({ record, former }) => ({
      to: { equals: former.email },
      kind: { equals: 'announcement' },
      createdAt: { greater_than_equal: record.createdAt, less_than_equal: former.until },
    }))

/**
 * Consent and mail outlive a deleted record, so what it knew of their owner's addresses must too.
 * Where a former address may be someone else's, only the record's own mail is remembered.
 */
export const keepAddressesLinked: CollectionBeforeDeleteHook = ({ id, collection, req }) =>
  // Payload starts on every record at once, which would take all of the database's connections.
  withLock('address links', async () => {
    const edited = { _id: new Types.ObjectId(String(id)), 'formerAddresses.0': { $exists: true } }
    for (const record of await findRecords(req, edited, [collection.slug as Addressed['slug']])) {
      if (!record.email) continue
      const shared: Person['shared'] = []
      for (const former of record.formerAddresses)
        if (await isSamePerson(req, record, former))
          await linkAddresses(req, former.email, record.email)
        else shared.push({ record, former })
      if (!shared.length) continue
      const where = { or: [{ cause: { equals: record.id } }, ...announcementsLeftBy(shared)] }
      const mail = await wholeRecords(req, 'messages', where)
      await rememberMail(req, record.email, record.id, idsOf(mail))
    }
  })

/** A record that has come to the earlier address since the deletion may be someone else's. */
async function addressesOfDeleted(req: PayloadRequest, email: string) {
  const addresses = []
  for (const { address, earlier, at } of await linkedAddresses(req, email))
    if ((await recordsEverAt(req, earlier)).every(({ createdAt }) => createdAt <= at))
      addresses.push(address)
  return addresses
}

/** Follows changes of address in both directions, unless `alone` is set. */
export async function findPerson(
  req: PayloadRequest,
  email: string,
  alone = false,
): Promise<Person> {
  const addresses = new Set([email])
  const seen = new Map<string, Addressed>()
  // The loop also reaches the addresses that it adds.
  for (const address of addresses) {
    for (const linked of alone ? [] : await addressesOfDeleted(req, address)) addresses.add(linked)
    for (const record of await recordsEverAt(req, address)) {
      seen.set(record.id, record)
      for (const former of alone ? [] : record.formerAddresses) {
        const next =
          record.email === address ? former.email : former.email === address && record.email
        if (next && !addresses.has(next) && (await isSamePerson(req, record, former)))
          addresses.add(next)
      }
    }
  }
  const isTheirs = ({ email }: { email?: string }) => addresses.has(email ?? '')
  const records = [...seen.values()].filter(isTheirs)
  return {
    addresses: [...addresses],
    records,
    shared: records.flatMap((record) =>
      record.formerAddresses
        .filter((each) => !isTheirs(each))
        .map((former) => ({ record, former })),
    ),
    others: [...seen.values()].filter((record) => !isTheirs(record)),
    mailOfDeleted: await rememberedMail(req, [...addresses]),
  }
}

/** Like `PersonalData`, for what cannot be found by the address alone. */
export type PersonTraces = Pick<PersonalData, 'label' | 'collection'> & {
  find: (req: PayloadRequest, person: Person) => Promise<object[]>
  erase: (req: PayloadRequest, person: Person) => Promise<string[]>
}

export const idsOf = (records: { id: string }[]) => records.map(({ id }) => id)
