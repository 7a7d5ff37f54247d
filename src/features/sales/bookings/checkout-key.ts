import type { PayloadRequest } from 'payload'
import { keyedHash } from '@/lib/base/keyed-hash'

/** Seats that were set aside for this visitor: a waiting-list offer. */
export type Invitation = {
  key: string
  take: (req: PayloadRequest) => Promise<{ claimId: string; until: Date } | undefined>
}

export async function findByKey(req: PayloadRequest, checkoutKey: string | undefined) {
  if (!checkoutKey) return undefined
  const { docs } = await req.payload.find({
    collection: 'bookings',
    where: { checkoutKey: { equals: checkoutKey } },
    depth: 0,
    pagination: false,
    req,
  })
  return docs[0]
}

export const hashOfKey = (req: PayloadRequest, key: string) =>
  keyedHash(req.payload, 'checkout', key)

export const bookingOfInvitation = (req: PayloadRequest, { key }: Pick<Invitation, 'key'>) =>
  findByKey(req, hashOfKey(req, key))
