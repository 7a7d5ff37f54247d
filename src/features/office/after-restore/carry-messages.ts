import type { PayloadRequest, Where } from 'payload'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import type { Restore } from '@/features/platform/backup/restore-hold'
import { filesById } from '@/features/platform/files/read-file'
import { scheduledCopies } from '@/features/trips/messages/copies'
import { messagesWhere } from '@/features/trips/messages/queries'
import { dueAt, fileIdsOf } from '@/features/trips/messages/rules'
import { markInDoubt, restoreCopy, restoreMessage } from '@/features/trips/messages/store'
import { departureOf } from '@/features/trips/messages/stored-message'
import { count } from '@/lib/base/words'
import { modelOf, type Stored } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import type { StaffMessage } from '@/payload-types'

type Copy = Stored<'message-copies'>

/** Nothing could erase the text of a lost booking's copy, so only the mark that it went is kept. */
async function asFarAsKnown({ payload }: PayloadRequest, copy: Copy): Promise<Copy> {
  if (!copy.booking || (await modelOf(payload, 'bookings').exists({ _id: copy.booking })))
    return copy
  const { booking, subject, body, files, ...mark } = copy
  return mark
}

async function isInDoubt(req: PayloadRequest, message: StaffMessage, { restoredAt }: Restore) {
  const [copy] = await scheduledCopies(req, message)
  const files = fileIdsOf(copy ?? message)
  if ((await filesById(req, files)).length < files.length) return true
  return (
    message.status === 'scheduled' &&
    dueAt(message.sendOn ?? '', await departureOf(req, message)) <= restoredAt
  )
}

/**
 * What staff have sent, changed or cancelled since the backup stays so. A scheduled message whose
 * time has passed meanwhile, and of which we know no more, waits for them.
 */
export async function carryMessages(req: PayloadRequest, replaced: Replaced, restore: Restore) {
  let carried = 0
  for (const message of await replaced<Stored<'staff-messages'>>('staff-messages'))
    if (await inTransaction(req, () => restoreMessage(req, message))) carried++
  for (const copy of await replaced<Copy>('message-copies')) {
    if (!(await modelOf(req.payload, 'staff-messages').exists({ _id: copy.message }))) continue
    const known = await asFarAsKnown(req, copy)
    await inTransaction(req, () => restoreCopy(req, known))
  }

  let held = 0
  const open: Where = {
    or: [{ status: { equals: 'scheduled' } }, { laterBookers: { equals: true } }],
  }
  for (const message of await messagesWhere(req, open)) {
    if (message.status === 'cancelled' || !(await isInDoubt(req, message, restore))) continue
    await markInDoubt(req, message.id)
    held++
  }
  return [
    carried &&
      `${count(carried, 'message from staff stays', 'messages from staff stay')} as after the backup.`,
    held &&
      `${count(held, 'message from staff waits', 'messages from staff wait')} on Today, and may have gone already or lost an attachment.`,
  ].filter((line) => typeof line === 'string')
}
