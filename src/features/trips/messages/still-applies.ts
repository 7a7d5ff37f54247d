import type { PayloadRequest } from 'payload'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Message } from '@/payload-types'
import { copiesWhere } from './copies'
import { whyNotSent } from './rules'

/** For a message whose mail has had to wait, or is sent again. */
export async function messageStillApplies(booking: Booking, req: PayloadRequest, mail: Message) {
  const [copy] = await copiesWhere(req, { mail: { equals: mail.id }, booking: { exists: true } })
  if (!copy) return true
  const message = await findOrRefuse(req, 'staff-messages', idOf(copy.message))
  return !whyNotSent(copy, message, booking)
}
