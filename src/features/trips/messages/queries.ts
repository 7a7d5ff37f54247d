import type { PayloadRequest, Where } from 'payload'
import { filesById, listed } from '@/features/platform/files/read-file'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { knownName, type Traveller } from '@/features/sales/bookings/travellers'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { copiesWhere } from './copies'
import { fileIdsOf, recipientKey, textOf, withName } from './rules'

/** The messages that match and count on this site, oldest first. */
export const messagesWhere = async (req: PayloadRequest, where: Where) =>
  (
    await req.payload.find({
      collection: 'staff-messages',
      where: { and: [where, countedWhere('staff-messages')] },
      sort: ['closedAt', 'sendOn', 'id'],
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

/** A traveller with a link of their own reads only what went to the whole departure. */
export type Reader = { name: string | null | undefined; isHolder: boolean }

export const asHolder = ({ name }: Booking): Reader => ({ name, isHolder: true })

export const asTraveller = (booking: Booking, traveller: Traveller): Reader => ({
  name: knownName(booking, traveller),
  isHolder: false,
})

/**
 * What the booking's present holder has been sent, newest first. After a move it leaves out what
 * was written to the former departure.
 */
export async function messagesFor(req: PayloadRequest, booking: Booking, reader: Reader) {
  const copies = await copiesWhere(req, {
    booking: { equals: booking.id },
    recipient: { equals: recipientKey(booking) },
    status: { equals: 'sent' },
  })
  if (!copies.length) return []
  const messages = await messagesWhere(req, {
    id: { in: copies.map((copy) => idOf(copy.message)) },
  })
  const shown = []
  for (const { id, audience, departure, closedAt } of messages) {
    const copy = copies.find(({ message }) => message === id)
    const applies = audience === 'person' || departure === idOf(booking.departure)
    if (!copy?.body || !applies || !(reader.isHolder || audience === 'departure')) continue
    shown.push({
      id: copy.id,
      ...withName(textOf(copy), reader.name),
      // A later booker must know when “tomorrow” was written.
      sentAt: closedAt ?? copy.createdAt,
      files: (await filesById(req, fileIdsOf(copy))).map(listed),
    })
  }
  return shown.reverse()
}

export type ShownMessage = Awaited<ReturnType<typeof messagesFor>>[number]

/** The scheduled messages that are meant for a booking, soonest first. */
export async function scheduledFor(req: PayloadRequest, booking: Booking) {
  const status = { equals: 'scheduled' }
  const copies = await copiesWhere(req, { booking: { equals: booking.id }, status })
  const own = { id: { in: copies.map(({ message }) => idOf(message)) } }
  const general = {
    audience: { equals: 'departure' },
    departure: { equals: idOf(booking.departure) },
  }
  return messagesWhere(req, { status, or: booking.status === 'confirmed' ? [own, general] : [own] })
}
