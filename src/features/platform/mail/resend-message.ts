import type { PayloadRequest } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { UNREADABLE } from './contents'
import { probeNow } from './pause'
import { requireMail } from './queue-mail'
import { whyNotSend, type SkipCheck } from './send-message'
import { makeDueNow, requeueMessage } from './store'

export async function resendMessage(req: PayloadRequest, id: unknown, whySkip: SkipCheck) {
  const message = await findOrRefuse(req, 'messages', id)
  requireMail()
  if (!message.html) throw new Refusal(409, UNREADABLE)
  if (message.status === 'restored')
    throw new Refusal(409, 'This mail is held until an owner has checked the restore.')
  const reason = await whyNotSend(req.payload, message, whySkip)
  if (reason) throw new Refusal(409, `It cannot be sent again. ${reason}`)
  if (message.status === 'queued') await makeDueNow(req.payload, message.id)
  else await requeueMessage(req.payload, message)
  await probeNow(req.payload)
}
