import type { PayloadRequest } from 'payload'
import { modelOf, type Stored } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

/** Puts back an entry that a restore took out, with its own id and time. */
export async function restoreEntry(req: PayloadRequest, entry: Stored<'audit-log'>) {
  await modelOf(req.payload, 'audit-log').collection.insertMany([entry], await inSession(req))
}

/** For an erasure, of records whose names the entries about them may hold. */
export async function replaceSummaries(req: PayloadRequest, records: string[], summary: string) {
  await modelOf(req.payload, 'audit-log').collection.updateMany(
    { record: { $in: records } },
    { $set: { summary } },
    await inSession(req),
  )
}
