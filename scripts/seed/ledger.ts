import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { inTransaction, sessionOf } from '@/lib/db/transaction'

type Entry = { _id: string; recordId?: string }

/**
 * Records every sample that was ever added, by key. An entry stays when its record is deleted, so
 * that seeding again does not bring the record back.
 */
export const ledger = (payload: Payload) => payload.db.connection.collection<Entry>('seed-ledger')

export const findEntry = (payload: Payload, key: string) => ledger(payload).findOne({ _id: key })

export const mark = (payload: Payload, key: string) =>
  ledger(payload).updateOne({ _id: key }, { $setOnInsert: { _id: key } }, { upsert: true })

/**
 * Runs `create` unless the key is in the seed ledger, and adds the key in the same transaction.
 * `create` may return undefined to add nothing.
 */
export async function addOnce(
  payload: Payload,
  key: string,
  create: (req: PayloadRequest) => Promise<{ id: string } | undefined>,
): Promise<{ id?: string; added: boolean }> {
  const req = await createLocalReq({}, payload)
  return inTransaction(req, async () => {
    const session = await sessionOf(req)
    const entry = await ledger(payload).findOne({ _id: key }, { session })
    if (entry) return { id: entry.recordId, added: false }
    const record = await create(req)
    if (!record) return { added: false }
    await ledger(payload).insertOne({ _id: key, recordId: record.id }, { session })
    return { id: record.id, added: true }
  })
}
