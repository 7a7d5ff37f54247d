import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { formerHoldersOf, formerPayerOf } from '@/features/sales/ledger/payers'
import { authorOf } from '@/features/trips/messages/write-message'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import type { Booking } from '@/payload-types'

const collection = 'booking-notes'

/** `holder` is how many hand-overs the booking had when it was shown. */
type NewNote = { text: string; key?: string; holder?: number }

/** Holds the departure's lock, because a hand-over decides whose notes these are. */
export const addNote = (req: PayloadRequest, id: unknown, { text, holder, ...sent }: NewNote) =>
  withBooking(req, id, async (booking) => {
    if (booking.isErased) throw new Refusal(409, 'This booking has been erased.')
    const key = keyedHash(
      req.payload,
      'request',
      `${booking.id} ${sent.key || randomUUID()} ${text}`,
    )
    if ((await req.payload.count({ collection, where: { key: { equals: key } }, req })).totalDocs)
      return
    if (holder !== undefined && holder !== formerHoldersOf(booking).length)
      throw new Refusal(
        409,
        `This booking has been handed over to ${booking.name}, so the note was not added. Add it again if it is about them.`,
      )
    const data = {
      booking: booking.id,
      text,
      key,
      author: authorOf(req),
      writtenAt: now().toISOString(),
    }
    await req.payload.create({ collection, data, depth: 0, req })
  })

/** Oldest first, without those that are erased. `former` is the earlier holder in whose time one was written. */
export async function notesOn(req: PayloadRequest, booking: Booking) {
  const { docs } = await req.payload.find({
    collection,
    where: { booking: { equals: booking.id } },
    sort: 'id',
    depth: 0,
    pagination: false,
    req,
  })
  return docs.flatMap(({ text, ...note }) =>
    text ? { ...note, text, former: formerPayerOf(booking, note) } : [],
  )
}
