import type { PayloadRequest, Where } from 'payload'
import { clientAddress } from '@/lib/client-address'
import { now } from '@/lib/clock'
import { env } from '@/lib/env'
import { Refusal } from '@/lib/errors'
import { inTurn } from '@/lib/in-turn'
import { keyedHash } from '@/lib/keyed-hash'
import { HOLDING } from './rules'

const HOLDS_AT_ONCE = 3

export const visitorOf = (req: PayloadRequest) =>
  keyedHash(req.payload, 'visitor', clientAddress(req.headers, env().TRUSTED_PROXIES))

/** Holds on different departures do not collide, so each would be counted without the others. */
export const oneHoldAtATime = <T>(req: PayloadRequest, email: string, work: () => Promise<T>) =>
  inTurn(`email ${email}`, () => inTurn(`visitor ${visitorOf(req)}`, work))

export async function refuseHoarding(req: PayloadRequest, visitor: string, email: string) {
  const where: Where = {
    status: { in: HOLDING },
    holdUntil: { greater_than: now() },
    or: [{ visitor: { equals: visitor } }, { email: { equals: email } }],
  }
  const { totalDocs } = await req.payload.db.count({ collection: 'bookings', where, req })
  if (totalDocs >= HOLDS_AT_ONCE)
    throw new Refusal(
      429,
      'You already have seats on hold. Please pay for those, or wait until they lapse.',
    )
}
