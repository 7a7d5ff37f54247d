import { Types } from 'mongoose'
import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { msAgo } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { media, privateFileName } from '@/providers/media/store'
import { fieldsNamingFiles } from './fields-naming-files'
import { deleteFileRecord, markRemoved } from './store'

/** How long a form that has uploaded a file may stay open. */
const UNCLAIMED_MS = 24 * 3_600_000

async function isNamed(req: PayloadRequest, id: string) {
  const options = { session: await sessionOf(req), projection: { _id: 1 } }
  for (const { records, path } of fieldsNamingFiles(req.payload))
    if (await records.findOne({ [path]: new Types.ObjectId(id) }, options)) return true
  return false
}

/** Deletes each file that no record names any more, such as after an erasure. */
export async function removeUnusedFiles(payload: Payload) {
  const due = await modelOf(payload, 'files').distinct('_id', {
    $or: [{ claimedAt: { $ne: null } }, { createdAt: { $lt: msAgo(UNCLAIMED_MS) } }],
  })
  const unused = new Set(due.map(String))
  if (!unused.size) return
  for (const { records, path } of fieldsNamingFiles(payload))
    for (const id of await records.distinct(path)) unused.delete(String(id))

  for (const id of unused) {
    const req = await createLocalReq({}, payload)
    // Asked again in one snapshot, because a record may have named it since.
    const isRemoved = await inTransaction(req, async () => {
      if (await isNamed(req, id)) return false
      await markRemoved(req, id)
      return true
    })
    if (!isRemoved) continue
    await media().remove(privateFileName(id))
    await deleteFileRecord(payload, id)
  }
}
