import { Types, type mongo } from 'mongoose'
import type { CollectionBeforeDeleteHook, PayloadRequest, Where } from 'payload'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import { linkAddresses, linkedAddresses, rememberedMail, rememberMail } from './deleted-records'
import { ADDRESSED, wordsOfName, type FormerAddress } from './former-addresses'

export type AddressedRecord = {
  slug: (typeof ADDRESSED)[number]
  id: string
  email?: string
  name?: string
  createdAt: Date
  origin?: { at?: Date; clickIds?: Record<string, string> }
  formerAddresses: FormerAddress[]
}

export type Person = {
  /**
   * Everything stored under these addresses is this person's. The first is the one that was
   * searched for.
   */
  addresses: string[]
  records: AddressedRecord[]
  /**
   * Former addresses of their records that may be someone else's. Under such an address, only the
   * data that came from that record is theirs.
   */
  shared: { record: AddressedRecord; former: FormerAddress }[]
  /** Records that once had one of their addresses, and may be someone else's. */
  others: AddressedRecord[]
  /** The ids of mail that their deleted records left under an address that may be someone else's. */
  mailOfDeleted: string[]
}

async function findRecords(
  req: PayloadRequest,
  filter: object,
  slugs: readonly AddressedRecord['slug'][] = ADDRESSED,
) {
  const projection = { email: 1, name: 1, createdAt: 1, origin: 1, formerAddresses: 1 }
  const options = { projection, session: await sessionOf(req) }
  const records: AddressedRecord[] = []
  for (const slug of slugs) {
    const found = modelOf(req.payload, slug).collection.find<
      AddressedRecord & { _id: mongo.ObjectId }
    >(filter, options)
    for await (const { _id, formerAddresses, ...record } of found)
      records.push({ ...record, slug, id: String(_id), formerAddresses: formerAddresses ?? [] })
  }
  return records
}

/** Every record that has this address, or once had it. */
export const recordsThatHadAddress = (req: PayloadRequest, email: string) =>
  findRecords(req, { $or: [{ email }, { 'formerAddresses.email': email }] })

/** A first name is not enough: a mistyped address often belongs to a namesake. */
function haveSameFullName(one: AddressedRecord, other: AddressedRecord) {
  const words = wordsOfName(one.name)
  return words.length > 1 && words.join(' ') === wordsOfName(other.name).join(' ')
}

/**
 * Whether a record's former address belongs only to the same person, meaning that no record with
 * that address suggests anyone else.
 */
async function isSamePerson(req: PayloadRequest, record: AddressedRecord, former: FormerAddress) {
  if (!former.isCorrection) return false
  return (await recordsThatHadAddress(req, former.email)).every(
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
export const announcementsToFormerAddresses = (shared: Person['shared']): Where[] =>
  shared
    .filter(({ record, former }) => record.slug === 'subscribers' && former.isCorrection)
    .map(({ record, former }) => ({
      to: { equals: former.email },
      kind: { equals: 'announcement' },
      createdAt: { greater_than_equal: record.createdAt, less_than_equal: former.until },
    }))

/**
 * Consent and mail remain after a record is deleted, so the links between its addresses must be
 * kept too. If a former address may be someone else's, only the ids of the record's own mail are
 * kept.
 */
export const keepAddressesLinked: CollectionBeforeDeleteHook = async ({ id, collection, req }) => {
  const edited = { _id: new Types.ObjectId(String(id)), 'formerAddresses.0': { $exists: true } }
  for (const record of await findRecords(req, edited, [
    collection.slug as AddressedRecord['slug'],
  ])) {
    if (!record.email) continue
    const shared: Person['shared'] = []
    for (const former of record.formerAddresses)
      if (await isSamePerson(req, record, former))
        await linkAddresses(req, former.email, record.email)
      else shared.push({ record, former })
    if (!shared.length) continue
    const where = {
      or: [{ cause: { equals: record.id } }, ...announcementsToFormerAddresses(shared)],
    }
    const mail = await wholeRecords(req, 'messages', where)
    await rememberMail(req, record.email, record.id, idsOf(mail))
  }
}

/**
 * The addresses that deleted records link to this one. A link is ignored if a record created since
 * the deletion uses the earlier address, because that may be someone else.
 */
async function addressesOfDeleted(req: PayloadRequest, email: string) {
  const addresses = []
  for (const { address, earlier, at } of await linkedAddresses(req, email))
    if ((await recordsThatHadAddress(req, earlier)).every(({ createdAt }) => createdAt <= at))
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
  const seen = new Map<string, AddressedRecord>()
  // The loop also reaches the addresses that it adds.
  for (const address of addresses) {
    for (const linked of alone ? [] : await addressesOfDeleted(req, address)) addresses.add(linked)
    for (const record of await recordsThatHadAddress(req, address)) {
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
export type PersonalDataByPerson = Pick<PersonalData, 'label' | 'collection'> & {
  find: (req: PayloadRequest, person: Person) => Promise<object[]>
  erase: (req: PayloadRequest, person: Person) => Promise<string[]>
}

export const idsOf = (records: { id: string }[]) => records.map(({ id }) => id)
