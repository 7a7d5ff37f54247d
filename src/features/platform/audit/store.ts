import type { PayloadRequest } from 'payload'
import { modelOf, type Stored } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

/** Puts back an entry that a restore took out, with its own id and time. */
export async function restoreEntry(req: PayloadRequest, entry: Stored<'audit-log'>) {
  await modelOf(req.payload, 'audit-log').collection.insertMany([entry], await inSession(req))
}
