import type { PayloadRequest, Where } from 'payload'

/** Newest first. */
export const attemptsWhere = async (req: PayloadRequest, where: Where) =>
  (
    await req.payload.find({
      collection: 'payment-attempts',
      where,
      sort: '-createdAt',
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

export const attemptsOf = (req: PayloadRequest, bookingId: string) =>
  attemptsWhere(req, { booking: { equals: bookingId } })
