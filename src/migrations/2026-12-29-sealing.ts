import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import type { mongo } from 'mongoose'
import { keyedHash } from '@/lib/base/keyed-hash'
import { isSealed, sealText, type StoredPurpose } from '@/lib/base/seal'

const BATCH = 200

const DETAILS = [
  'birthDate',
  'nationality',
  'passportExpiry',
  'diet',
  'emergencyContact',
  'insurance',
]

type Part = [path: string, value: unknown]

const inRows = (record: mongo.Document, list: string, fields: string[]) =>
  ((record[list] ?? []) as mongo.Document[]).flatMap((row, index) =>
    fields.map((field): Part => [`${list}.${index}.${field}`, row[field]]),
  )

/** Seals travel details and filed mail, and hashes the tokens of password links. */
export async function up({ payload, session }: MigrateUpArgs) {
  const collection = (name: string) => payload.db.connection.collection(name)

  async function sealAll(
    name: string,
    purpose: StoredPurpose,
    partsOf: (record: mongo.Document) => Part[],
  ) {
    for (let after = {}; ;) {
      const batch = await collection(name).find(after).sort({ _id: 1 }).limit(BATCH).toArray()
      if (!batch.length) return
      const writes = batch.flatMap((record) => {
        const plain = partsOf(record).filter(([, value]) => value && !isSealed(value))
        if (!plain.length) return []
        const sealed = plain.map(([path, text]) => [path, sealText(payload, purpose, String(text))])
        const filter = { _id: record._id, ...Object.fromEntries(plain) }
        return { updateOne: { filter, update: { $set: Object.fromEntries(sealed) } } }
      })
      if (writes.length) await collection(name).bulkWrite(writes, { ordered: false })
      after = { _id: { $gt: batch.at(-1)?._id } }
    }
  }

  // Years of mail take longer than a transaction may. What is sealed is skipped by a second run.
  await session?.abortTransaction()
  await sealAll('bookings', 'travel details', (booking) => inRows(booking, 'travellers', DETAILS))
  await sealAll('messages', 'mail', (message) => [
    ...['html', 'text', 'unsubscribeUrl'].map((field): Part => [field, message[field]]),
    ...inRows(message, 'attachments', ['content']),
  ])
  for await (const { _id, resetPasswordToken: token } of collection('users').find({
    resetPasswordToken: /^[0-9a-f]{40}$/,
  })) {
    const resetPasswordToken = keyedHash(payload, 'reset', String(token))
    await collection('users').updateOne({ _id }, { $set: { resetPasswordToken } })
  }
  session?.startTransaction()
}
