import type { Payload } from 'payload'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'

/** An offer whose mail has not gone yet does not run out. */
export async function markLapsedOffers(payload: Payload) {
  await modelOf(payload, 'waiting-list').updateMany(
    { status: 'offered', offerUnseen: { $ne: true }, offerUntil: { $lte: now() } },
    { status: 'lapsed' },
  )
}
