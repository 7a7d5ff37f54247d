import type { PayloadRequest } from 'payload'
import { fieldRefusal } from '@/lib/base/errors'
import { formatSize, MAX_ATTACHED_BYTES } from './limits'
import { filesById } from './read-file'
import { markClaimed } from './store'

/** Call it inside the transaction that stores the ids in a `filesField`. */
export async function claimFiles(req: PayloadRequest, ids: string[], field = 'file') {
  const wanted = [...new Set(ids)]
  const files = await filesById(req, wanted)
  if (files.length < wanted.length)
    throw fieldRefusal(field, 'A file is no longer there. Remove it, and upload it again.')
  if (wanted.length) await markClaimed(req, wanted)
  return files
}

export async function claimAttachments(req: PayloadRequest, ids: string[]) {
  const files = await claimFiles(req, ids, 'attachments')
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0)
  if (bytes > MAX_ATTACHED_BYTES)
    throw fieldRefusal(
      'attachments',
      `The attachments come to ${formatSize(bytes)}, and a mail can carry 12 MB. Add the large ones as documents instead.`,
    )
  return files
}
