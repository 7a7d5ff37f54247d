import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { keyedHash } from '@/lib/base/keyed-hash'

const NOT_ASCII = /[^ -~]/

const PLACES = [
  ['subscribers', 'email'],
  ['consents', 'email'],
  ['inquiries', 'email'],
  ['bookings', 'email'],
  ['waiting-list', 'email'],
  ['sessions', 'email'],
  ['messages', 'to'],
  ['messages', 'about'],
] as const

/** These collections have only one record for each address. */
const OPT_OUTS: Record<string, { status: string; when: string } | undefined> = {
  subscribers: { status: 'unsubscribed', when: 'unsubscribedAt' },
  consents: { status: 'withdrawn', when: 'withdrawnAt' },
}

const plain = (address: string) =>
  address
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('ʼ', "'")
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('i\u0307', 'i')

/**
 * Normalises addresses that contain full-width letters or ligatures. An opt-out under either
 * spelling is kept.
 */
export async function up({ payload, session }: MigrateUpArgs) {
  const { connection, collections } = payload.db
  const collection = (slug: string) =>
    connection.collection(collections[slug]?.collection.name ?? slug)
  const suppressions = connection.collection<{ _id: string; at: Date }>('suppressions')
  const keyOf = (email: string) => keyedHash(payload, 'suppression', email)

  async function merge(slug: string, old: string, email: string, stoppedAt?: Date) {
    const optOut = OPT_OUTS[slug]
    if (!optOut) return
    const records = collection(slug)
    const both = { email: { $in: [old, email] } }
    const left = await records.findOne({ ...both, status: optOut.status })
    if (left || stoppedAt) {
      const $set = { status: optOut.status, [optOut.when]: left?.[optOut.when] ?? stoppedAt }
      await records.updateMany(both, { $set })
    }
    if (await records.findOne({ email })) await records.deleteOne({ email: old })
  }

  async function respell(old: string, email: string) {
    const stopped = await suppressions.findOne({ _id: { $in: [keyOf(old), keyOf(email)] } })
    const at = stopped?.at
    if (at) await suppressions.updateOne({ _id: keyOf(email) }, { $max: { at } }, { upsert: true })
    const person = (address: string) => ({ person: keyedHash(payload, 'audit', address) })
    await collection('audit-log').updateMany(person(old), { $set: person(email) })
    for (const [slug, field] of PLACES) {
      await merge(slug, old, email, at)
      await collection(slug).updateMany({ [field]: old }, { $set: { [field]: email } })
    }
  }

  // Years of records take longer to read than a transaction may. A second run gives the same result.
  await session?.abortTransaction()
  for (const [slug, field] of PLACES) {
    for (const old of await collection(slug).distinct(field, { [field]: NOT_ASCII }))
      if (plain(old) !== old) await respell(old, plain(old))
  }
  session?.startTransaction()
}
