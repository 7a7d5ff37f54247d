import type { Payload, PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import { reminderKinds, type MailKind } from './catalogue'

/** The groups of mail that is held after a restore, as filters on `kind`. */
export const heldKinds = {
  letters: { $nin: [...reminderKinds, 'announcement'] satisfies MailKind[] },
  reminders: { $in: reminderKinds },
  announcements: { $in: ['announcement'] satisfies MailKind[] },
}

/** The delivery state of each mail of one kind, about one record, to one address. */
export const deliveriesOf = (
  payload: Payload,
  mail: { kind: MailKind; cause: string; to: string },
) => modelOf(payload, 'messages').find(mail, { status: 1, sentAt: 1, nextAttemptAt: 1 }).lean()

export const countQueuedBulkMail = async (req: PayloadRequest, cause: string) =>
  modelOf(req.payload, 'messages').countDocuments(
    { status: 'queued', bulk: true, cause },
    { session: await sessionOf(req) },
  )
