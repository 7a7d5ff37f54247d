import type { PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { modelOf } from '@/lib/db/model'
import { UNREADABLE } from './contents'
import { probeNow } from './pause'
import { freshDelivery, requireMail } from './queue-mail'
import { whyNotSend, type SkipCheck } from './send-message'

export async function resendMessage(req: PayloadRequest, id: unknown, whySkip: SkipCheck) {
  const message = await findOrRefuse(req, 'messages', id)
  requireMail()
  if (!message.html) throw new Refusal(409, UNREADABLE)
  if (message.status === 'restored')
    throw new Refusal(409, 'This mail is held until an owner has checked the restore.')
  const reason = await whyNotSend(req.payload, message, whySkip)
  if (reason) throw new Refusal(409, `It cannot be sent again. ${reason}`)
  const messages = modelOf(req.payload, 'messages')
  if (message.status === 'queued') {
    // One that the server has yet to acknowledge must not go twice.
    await messages.updateOne(
      { _id: id, status: 'queued', isSending: { $ne: true } },
      { nextAttemptAt: now(), error: null },
    )
    return probeNow(req.payload)
  }
  // A mailbox drops a second mail with the same Message-ID, so one that did go gets a new one.
  const { messageId, ...again } = freshDelivery()
  await messages.updateOne(
    { _id: id, status: message.status },
    { ...again, error: null, ...(message.status === 'sent' && { messageId }) },
  )
  await probeNow(req.payload)
}
