import type { PayloadRequest } from 'payload'
import { modelOf, type Stored } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

// Only for the first start after a restore.

export async function restoreMessage(req: PayloadRequest, message: Stored<'staff-messages'>) {
  const messages = modelOf(req.payload, 'staff-messages').collection
  const options = await inSession(req)
  const archived = await messages.findOne({ key: message.key }, options)
  if (archived && archived.revision >= message.revision) return false
  await messages.deleteMany({ key: message.key }, options)
  await messages.insertMany([message], options)
  return true
}

export async function restoreCopy(req: PayloadRequest, copy: Stored<'message-copies'>) {
  const copies = modelOf(req.payload, 'message-copies').collection
  const options = await inSession(req)
  const same = { message: copy.message, recipient: copy.recipient }
  const archived = await copies.findOne(same, options)
  if (archived && archived.updatedAt >= copy.updatedAt) return
  await copies.deleteMany(same, options)
  await copies.insertMany([copy], options)
}

export async function markInDoubt(req: PayloadRequest, id: string) {
  await modelOf(req.payload, 'staff-messages').updateOne({ _id: id }, { isInDoubt: true })
}
