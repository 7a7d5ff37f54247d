import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { ledger } from '@/features/platform/samples/ledger'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import type { Tour } from '@/payload-types'

export { ledger }

export const findEntry = (payload: Payload, key: string) => ledger(payload).findOne({ _id: key })

export const mark = (payload: Payload, key: string) =>
  ledger(payload).updateOne({ _id: key }, { $setOnInsert: { _id: key } }, { upsert: true })

/** What tells later whether the sample's words are still there. */
async function valuesOf(req: PayloadRequest, key: string, record: object) {
  const [kind, globalType] = key.split(':')
  if (kind === 'tours') {
    const { title, inquiry } = record as Tour
    return { values: { title, inquiry } }
  }
  if (kind !== 'globals') return {}
  const stored = await req.payload.db.globals.collection.findOne(
    { globalType },
    { session: await sessionOf(req) },
  )
  return stored ? { values: stored } : {}
}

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
    const values = await valuesOf(req, key, record)
    await ledger(payload).insertOne({ _id: key, recordId: record.id, ...values }, { session })
    return { id: record.id, added: true }
  })
}
