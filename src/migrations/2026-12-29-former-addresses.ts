import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import type { mongo } from 'mongoose'
import { keyedHash } from '@/lib/base/keyed-hash'

type Mailed = { address: string; kinds: string[]; firstAt: Date }

/** Kinds that go to the person. Mail to staff names the person under `about`. */
const TO_PERSON = [
  ...['confirmation', 'inquiry-acknowledgement', 'departure-cancellation'],
  ...['waiting-list-acknowledgement', 'waiting-list-offer'],
  ...['booking-confirmation', 'booking-link', 'transfer-request', 'transfer-details'],
]

/** Reads from filed mail and the audit log which addresses were edited, and which subscribers were deleted. */
export async function up({ payload, session }: MigrateUpArgs) {
  const collection = (name: string) => payload.db.connection.collection(name)
  const suppressions = payload.db.connection.collection<{ _id: string; at: Date }>('suppressions')
  const keyOf = (email: string) => keyedHash(payload, 'suppression', email)

  /**
   * Editing an unsubscribed subscriber's address used to make them pending again, and an import
   * could then confirm them.
   */
  async function restoreOptOut(subscriber: mongo.Document, former: Mailed[]) {
    const { _id, email, status, confirmedBy, updatedAt } = subscriber
    if (status === 'unsubscribed' || confirmedBy === 'link') return
    const $in = former.map(({ address }) => keyOf(address))
    const left = await suppressions.findOne({ _id: { $in }, at: { $lte: updatedAt } })
    if (!left) return
    const { at } = left
    await suppressions.updateOne({ _id: keyOf(email) }, { $max: { at } }, { upsert: true })
    await withdrawConsent(email, at)
    const $set = { status: 'unsubscribed', unsubscribedAt: at }
    await collection('subscribers').updateOne({ _id }, { $set })
  }

  const withdrawConsent = (email: string, withdrawnAt: Date) =>
    collection('consents').updateOne(
      { email, status: { $ne: 'withdrawn' } },
      { $set: { status: 'withdrawn', withdrawnAt } },
    )

  async function noteFormerAddresses(
    slug: 'subscribers' | 'inquiries' | 'bookings' | 'waiting-list',
  ) {
    const records = collection(payload.db.collections[slug]?.collection.name ?? slug)
    await records.createIndex({ 'formerAddresses.email': 1 }, { sparse: true })
    const address = { $ifNull: ['$about', '$to'] }
    const pipeline = [
      { $match: { $or: [{ about: { $gt: '' } }, { kind: { $in: TO_PERSON } }] } },
      { $match: { $expr: { $ne: [address, '$$email'] } } },
      { $group: { _id: address, kinds: { $addToSet: '$kind' }, firstAt: { $min: '$createdAt' } } },
      { $set: { address: '$_id' } },
      { $sort: { firstAt: 1 } },
    ]
    const lookup = { from: 'messages', localField: 'id', foreignField: 'cause', as: 'former' }
    const edited = records.aggregate([
      { $match: { email: { $gt: '' } } },
      { $set: { id: { $toString: '$_id' } } },
      { $lookup: { ...lookup, let: { email: '$email' }, pipeline } },
      { $match: { 'former.0': { $exists: true } } },
    ])
    for await (const record of edited) {
      const formerAddresses = (record.former as Mailed[]).map(({ address, kinds }) => ({
        email: address,
        until: record.updatedAt.toISOString(),
        // Before a booking is confirmed, its visitor can retype the address.
        isCorrection:
          slug !== 'bookings' ||
          Boolean(record.enteredBy) ||
          kinds.includes('booking-confirmation'),
        wasConfirmed: false,
      }))
      await records.updateOne({ _id: record._id }, { $set: { formerAddresses } })
      if (slug === 'subscribers') await restoreOptOut(record, record.former)
    }
  }

  /** The log has only hashes, so each address that is still stored somewhere is tried. */
  async function keepDeletedOffList() {
    const deletions = collection('audit-logs').find({ action: 'delete', summary: 'Subscriber' })
    const deleted = new Map<string, Date>()
    for await (const { person, createdAt } of deletions) deleted.set(person, createdAt)
    if (!deleted.size) return
    const places = { consents: '$email', inquiries: '$email', bookings: '$email', messages: '$to' }
    for (const [name, field] of Object.entries(places)) {
      for await (const { _id: email } of collection(name).aggregate([{ $group: { _id: field } }])) {
        const at = deleted.get(keyedHash(payload, 'audit', email))
        if (!at || (await collection('subscribers').findOne({ email }))) continue
        const $setOnInsert = { at, deletedAt: at }
        await suppressions.updateOne({ _id: keyOf(email) }, { $setOnInsert }, { upsert: true })
      }
    }
  }

  // A long list takes longer than a transaction may. A second run gives the same result.
  await session?.abortTransaction()
  for (const slug of ['subscribers', 'inquiries', 'bookings', 'waiting-list'] as const)
    await noteFormerAddresses(slug)
  await keepDeletedOffList()
  session?.startTransaction()
}
