import type { PayloadRequest } from 'payload'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import type { Booking } from '@/payload-types'

/** Oldest first. */
export const invoicesOf = async (req: PayloadRequest, bookingId: string) =>
  (
    await req.payload.find({
      collection: 'invoices',
      where: { booking: { equals: bookingId } },
      sort: ['createdAt', 'id'],
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

/** An invoice belongs to whoever held the booking: 0 for the first holder, 1 after a hand-over. */
export const holderOf = (booking: Booking) => formerHoldersOf(booking).length

export const invoicesOfHolder = async (req: PayloadRequest, booking: Booking) =>
  (await invoicesOf(req, booking.id)).filter(({ holder }) => holder === holderOf(booking))
