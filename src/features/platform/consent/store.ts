import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

export async function saveImportedConsents(
  req: PayloadRequest,
  writes: mongo.AnyBulkWriteOperation[],
) {
  if (writes.length)
    await modelOf(req.payload, 'consents').collection.bulkWrite(writes, await inSession(req))
}

export async function deleteConsents(req: PayloadRequest, ids: string[]) {
  await modelOf(req.payload, 'consents').deleteMany({ _id: { $in: ids } }, await inSession(req))
}
