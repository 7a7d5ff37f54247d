// What travellers have paid through their own links, each for their own share.
import type { PayloadRequest } from 'payload'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Payment, PaymentAttempt, Refund } from '@/payload-types'
import { totalOf } from './refunds'
import { netPaidCents } from './rules'

/** Cents, by a traveller's id. */
export type Shares = Record<string, number | undefined>

export const sharesIn = (stored: Booking['paidShares']) => (stored ?? {}) as Shares

/** `paidShares` is set once any traveller has begun to pay, so other bookings need no read. */
export async function shareAttempts(req: PayloadRequest, { id, paidShares }: Booking) {
  if (!paidShares) return []
  const { docs } = await req.payload.find({
    collection: 'payment-attempts',
    where: { booking: { equals: id }, payer: { exists: true } },
    depth: 0,
    pagination: false,
    req,
  })
  return docs
}

/** What stands of these payments, without what is on its way back. */
export function paidSharesOf(attempts: PaymentAttempt[], entries: Payment[], refunds: Refund[]) {
  const shares: Shares = {}
  for (const { id, forTraveller, outcome } of attempts) {
    if (!forTraveller || outcome !== 'applied') continue
    const isOfIt = ({ attempt }: Payment | Refund) => idOf(attempt) === id
    const cents = netPaidCents(entries.filter(isOfIt)) - totalOf(refunds.filter(isOfIt))
    shares[forTraveller] = (shares[forTraveller] ?? 0) + Math.max(0, cents)
  }
  return shares
}

/** Whoever made a payment through their own link. The attempt remembers them after they have left. */
export function sharePayerOf({ travellers }: Booking, { payer, payerName, email }: PaymentAttempt) {
  if (!payer) return undefined
  const row = travellers?.find(({ id }) => id === payer)
  return { id: payer, name: row?.name || payerName, email: row?.email || email }
}

/** Who made this payment, and so gets its refunds. Undefined unless a traveller made it through their own link. */
export function sharePayerName(booking: Booking, attempt: PaymentAttempt | null | undefined) {
  const payer = attempt && sharePayerOf(booking, attempt)
  return payer ? payer.name || 'a traveller' : undefined
}
