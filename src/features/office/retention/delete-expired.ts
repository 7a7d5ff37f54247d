import type { mongo } from 'mongoose'
import { createLocalReq, type CollectionSlug, type Payload, type PayloadRequest } from 'payload'
import { removeFromSeats } from '@/features/catalog/seats/seat-maps'
import type { FormerAddress } from '@/features/platform/addresses/former-addresses'
import { audit } from '@/features/platform/audit/record'
import { openRestore } from '@/features/platform/backup/restore-hold'
import { deleteMailAbout } from '@/features/platform/mail/store'
import { count } from '@/lib/base/words'
import { modelOf } from '@/lib/db/model'
import { pastRecords } from '@/lib/db/past-records'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { cutoffFor, expiredFilter, slugs } from './expired'
import { kinds, retained, type Kind } from './rules'
import { retentionTimes } from './times'

const BATCH = 200

/** The fields that reports count by. */
const COUNTED = {
  inquiries: ['createdAt', 'isDemo', 'tour', 'verificationStatus', 'country', 'source'],
  bookings: ['createdAt', 'mode', 'departure'],
}

const forReports = (record: mongo.Document, fields: string[]) => ({
  ...Object.fromEntries(fields.map((field) => [field, record[field]])),
  origin: {
    source: record.origin?.source,
    channel: record.origin?.channel,
    campaign: record.origin?.campaign,
  },
})

const addressesOf = ({ email, formerAddresses }: mongo.Document) => [
  email,
  ...((formerAddresses ?? []) as FormerAddress[]).map((former) => former.email),
]

/** In a transaction, so that a record that someone touches meanwhile stays. Gives how many went. */
async function deleteBatch(req: PayloadRequest, kind: Kind) {
  const { months, isInForce } = await retentionTimes(req)
  if (!isInForce) return 0
  const session = await sessionOf(req)
  const slug = slugs[kind]
  const cutoff = cutoffFor(months[kind])
  const records = await modelOf(req.payload, slug)
    .collection.find(await expiredFilter(req, kind, cutoff), { session, limit: BATCH })
    .toArray()
  if (!records.length) return 0

  const ids = records.map(({ _id }) => _id)
  const remove = (slug: CollectionSlug, filter: object) =>
    modelOf(req.payload, slug).collection.deleteMany(filter, { session })
  await remove(slug, { _id: { $in: ids } })
  await deleteMailAbout(req, ids.map(String))
  await remove('consents', {
    email: { $in: records.flatMap(addressesOf) },
    status: 'pending',
    givenAt: { $lt: cutoff },
  })
  if (slug === 'bookings') await remove('payment-attempts', { booking: { $in: ids } })
  if (slug === 'waiting-list')
    for (const { _id, departure } of records)
      await removeFromSeats(req, String(departure), String(_id))
  if (slug === 'inquiries' || slug === 'bookings') {
    await pastRecords(req.payload, slug).insertMany(
      records.map((record) => forReports(record, COUNTED[slug])),
      { session, ignoreUndefined: true },
    )
  }
  const [one, many] = retained[kind].words
  await audit(req, {
    action: 'delete',
    summary: `${count(ids.length, one, many)}, after ${count(months[kind], 'month')}`,
  })
  return ids.length
}

export async function deleteExpired(payload: Payload) {
  // The archive may have brought back shorter times than the owner has set since.
  if (await openRestore(await createLocalReq({}, payload))) return
  for (const kind of kinds) {
    const req = await createLocalReq({}, payload)
    while ((await inTransaction(req, () => deleteBatch(req, kind))) === BATCH);
  }
}
