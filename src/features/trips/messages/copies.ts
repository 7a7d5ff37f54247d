import type { PayloadRequest, Where } from 'payload'
import { changeSeats } from '@/features/catalog/seats/seat-maps'
import { isDemoAddress } from '@/features/platform/trade-mode/demo-address'
import { now } from '@/lib/base/clock'
import { idOf } from '@/lib/cms/relation'
import type { Booking, MessageCopy, StaffMessage } from '@/payload-types'
import { canBeWrittenTo, type Recipients } from './recipients'
import { recipientKey, type NotSentReason } from './rules'

export const copiesWhere = async (req: PayloadRequest, where: Where) =>
  (
    await req.payload.find({
      collection: 'message-copies',
      where,
      sort: 'id',
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

export const scheduledCopies = (req: PayloadRequest, { id }: StaffMessage) =>
  copiesWhere(req, { message: { equals: id }, status: { equals: 'scheduled' } })

/** Undefined if it has none, or if retention has deleted that. */
export async function bookingOf(req: PayloadRequest, { booking }: MessageCopy) {
  const id = idOf(booking)
  if (!id) return undefined
  const options = { id, depth: 0, disableErrors: true, req }
  return (await req.payload.findByID({ collection: 'bookings', ...options })) ?? undefined
}

export const changeCopy = (req: PayloadRequest, { id }: MessageCopy, data: Partial<MessageCopy>) =>
  req.payload.update({ collection: 'message-copies', id, data, depth: 0, req })

export const dropCopy = (req: PayloadRequest, copy: MessageCopy, reason: NotSentReason) =>
  changeCopy(req, copy, { status: 'not-sent', reason, closedAt: now().toISOString() })

/**
 * Every change of a booking writes its departure's seat map. Writing it too makes this transaction
 * collide with a hand-over or a move on another instance.
 */
export const collideWithChanges = (req: PayloadRequest, { departure }: Booking) =>
  changeSeats(req, idOf(departure), (seats) => seats)

export type Contents = Pick<MessageCopy, 'subject' | 'body' | 'files'>

/** Gives a copy to each recipient who has none yet. */
export async function addCopies(
  req: PayloadRequest,
  message: StaffMessage,
  { bookings, address }: Pick<Recipients, 'bookings' | 'address'>,
  { subject, body, files }: Contents,
) {
  const status = message.status === 'sent' ? 'due' : 'scheduled'
  const add = (own: Pick<MessageCopy, 'recipient' | 'mode'> & Partial<MessageCopy>) =>
    req.payload.create({
      collection: 'message-copies',
      data: { message: message.id, subject, body, files, status, ...own },
      depth: 0,
      req,
    })
  if (address) {
    const mode = isDemoAddress(address.email) ? 'demo' : message.mode
    await add({ ...address, recipient: 'address', mode })
  }
  const had = (await copiesWhere(req, { message: { equals: message.id } })).map(
    ({ recipient }) => recipient,
  )
  const lacking = bookings.filter(
    (booking) => canBeWrittenTo(booking) && !had.includes(recipientKey(booking)),
  )
  if (lacking[0]) await collideWithChanges(req, lacking[0])
  for (const booking of lacking)
    await add({
      recipient: recipientKey(booking),
      booking: booking.id,
      wasCancelled: booking.status === 'cancelled',
      mode: booking.mode === 'live' ? message.mode : booking.mode,
    })
}
