import type { PayloadRequest, Where } from 'payload'
import type { Refund } from '@/payload-types'

export const refundsWhere = async (req: PayloadRequest, where: Where) =>
  (await req.payload.find({ collection: 'refunds', where, depth: 0, pagination: false, req })).docs

export const totalOf = (refunds: Refund[]) =>
  refunds.reduce((sum, { amountCents }) => sum + amountCents, 0)

/** Refunds that are promised but not yet in the ledger. A failed refund is still owed. */
export const outstandingRefunds = (req: PayloadRequest, bookingId: string) =>
  refundsWhere(req, {
    booking: { equals: bookingId },
    status: { in: ['requested', 'pending', 'failed', 'owed'] },
  })

/** The most by which a refund can lower the price. */
export const mostGoodwillCents = ({ lowersPrice, amountCents, overpaidCents }: Refund) =>
  lowersPrice ? Math.max(0, amountCents - (overpaidCents ?? 0)) : 0

export const isOwedByHand = ({ status }: Refund) => status === 'failed' || status === 'owed'

export const changeRefund = (req: PayloadRequest, id: string, data: Partial<Refund>) =>
  req.payload.update({ collection: 'refunds', id, data, depth: 0, req })
