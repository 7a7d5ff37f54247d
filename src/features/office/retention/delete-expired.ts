import type { mongo } from 'mongoose'
import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { removeFromSeats } from '@/features/catalog/seats/seat-maps'
import type { FormerAddress } from '@/features/platform/addresses/former-addresses'
import { audit } from '@/features/platform/audit/record'
import { openRestore } from '@/features/platform/backup/restore-hold'
import { deleteMailAbout } from '@/features/platform/mail/store'
import { partsOfBookings } from '@/features/sales/bookings/erase-booking'
import { count } from '@/lib/base/words'
import { declaredFields, personalFields, type DeclaredField } from '@/lib/cms/declared-fields'
import { deleteRecords, eraseFields, valuesAt } from '@/lib/cms/erase'
import { modelOf } from '@/lib/db/model'
import { addPastRecords } from '@/lib/db/past-records'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { cutoffFor, expiredFilter, slugs } from './expired'
import { kinds, retained, type Kind } from './rules'
import { retentionTimes } from './times'

const BATCH = 200

/** A copy of the record's time and of the fields that are declared `keptForReports`. */
function forReports(record: mongo.Document, fields: DeclaredField[]) {
  const copy: mongo.Document = {}
  for (const { path } of fields.filter((field) => field.forReports))
    for (const [place, value] of valuesAt(record, path)) {
      const names = place.split('.')
      const group = names.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}), copy)
      group[names.at(-1) as string] = value
    }
  return { ...copy, createdAt: record.createdAt as Date }
}

const addressesOf = ({ email, formerAddresses }: mongo.Document) => [
  email,
  ...((formerAddresses ?? []) as FormerAddress[]).map((former) => former.email),
]

/**
 * Runs in a transaction, so that a record that someone edits meanwhile is kept. Returns the number
 * deleted.
 */
async function deleteBatch(req: PayloadRequest, kind: Kind) {
  const { months, isInForce } = await retentionTimes(req)
  if (!isInForce) return 0
  const session = await sessionOf(req)
  const slug = slugs[kind]
  const cutoff = cutoffFor(months[kind])
  const records = await modelOf(req.payload, slug)
    .collection.find<mongo.Document>(await expiredFilter(req, kind, cutoff), {
      session,
      limit: BATCH,
    })
    .toArray()
  if (!records.length) return 0

  const ids = records.map(({ _id }) => _id)
  await deleteRecords(req, slug, { _id: { $in: ids } })
  await deleteMailAbout(req, ids.map(String))
  await deleteRecords(req, 'consents', {
    email: { $in: records.flatMap(addressesOf) },
    status: 'pending',
    givenAt: { $lt: cutoff },
  })
  if (slug === 'inquiries') await deleteRecords(req, 'quotes', { inquiry: { $in: ids } })
  if (slug === 'bookings') {
    const where = { booking: { $in: ids } }
    await deleteRecords(req, 'payment-attempts', where)
    for (const part of partsOfBookings(req.payload.config))
      await eraseFields(req, part.slug, { where, fields: personalFields(part) })
  }
  if (slug === 'waiting-list')
    for (const { _id, departure } of records)
      await removeFromSeats(req, String(departure), String(_id))
  if (slug === 'inquiries' || slug === 'bookings') {
    const fields = declaredFields(req.payload.collections[slug].config)
    await addPastRecords(
      req,
      slug,
      records.map((record) => forReports(record, fields)),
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
  // Wait until a restore is confirmed: the archive may have shorter retention times than the owner
  // has set since.
  if (await openRestore(await createLocalReq({}, payload))) return
  for (const kind of kinds) {
    const req = await createLocalReq({}, payload)
    while ((await inTransaction(req, () => deleteBatch(req, kind))) === BATCH);
  }
}
