import type { PayloadRequest } from 'payload'
import { findPerson, idsOf } from '@/features/platform/addresses/find-person'
import { holdingItsMail } from '@/features/platform/backup/restore-hold'
import { filesById } from '@/features/platform/files/read-file'
import { fileAttachment, queueMail } from '@/features/platform/mail/queue-mail'
import { isDemoAddress } from '@/features/platform/trade-mode/demo-address'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { inTransaction } from '@/lib/db/transaction'
import type { Booking, Message, MessageCopy } from '@/payload-types'
import { bookingOf, changeCopy, collideWithChanges, dropCopy } from './copies'
import { fileIdsOf, textOf, whyNotSent, withName } from './rules'

/** Follows a correction of the address. Undefined if the new one may be someone else's. */
async function addressingToday(req: PayloadRequest, { id, email, record }: MessageCopy) {
  const { records, others } = await findPerson(req, email ?? '')
  if (idsOf(others).includes(record ?? '')) return undefined
  const source = records.find((each) => each.id === record)
  // A booking that has been handed over must not get the mail of its old holder.
  return { to: source?.email ?? email ?? '', cause: source?.id ?? id }
}

/** Queues the mail and marks the copy as sent in one transaction, so that it goes once. */
async function sendCopy(req: PayloadRequest, id: string, booking?: Booking) {
  const copy = await findOrRefuse(req, 'message-copies', id)
  if (copy.status !== 'due') return
  const message = await findOrRefuse(req, 'staff-messages', idOf(copy.message))
  const reason = whyNotSent(copy, message, booking)
  if (reason) return dropCopy(req, copy, reason)

  const text = withName(textOf(copy), (booking ?? copy).name)
  const attachments = (await filesById(req, fileIdsOf(copy))).map(fileAttachment)
  let mail: Message | undefined
  if (booking) {
    await collideWithChanges(req, booking)
    mail = await mailBooker(req, booking, 'messageToBooking', text, attachments)
  } else {
    const addressing = await addressingToday(req, copy)
    if (!addressing) return dropCopy(req, copy, 'readdressed')
    if (!isDemoAddress(addressing.to))
      mail = await queueMail(req, { ...addressing, attachments }, 'messageToPerson', text)
  }
  return changeCopy(req, copy, { status: 'sent', closedAt: now().toISOString(), mail: mail?.id })
}

/** With `mayRepeat`, the owner decides on the mail while a restore is being checked. */
export async function deliver(req: PayloadRequest, copy: MessageCopy, { mayRepeat = false } = {}) {
  if (!(await bookingOf(req, copy))) return inTransaction(req, () => sendCopy(req, copy.id))
  return withBooking(req, idOf(copy.booking), (booking) => {
    const send = () => sendCopy(req, copy.id, booking)
    return mayRepeat ? holdingItsMail(req, booking, send) : send()
  })
}
