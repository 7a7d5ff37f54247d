import type { mongo } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import { inMs, MINUTE_MS, now } from '@/lib/base/clock'
import { modelOf, type Values } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import type { Payment, ProviderFee } from '@/payload-types'

const fees = (payload: Payload) => modelOf(payload, 'provider-fees')

/** Call it in the transaction that writes the entry. A job then asks the provider. */
export async function expectFee(req: PayloadRequest, { id, provider, mode }: Payment) {
  if (provider !== 'stripe' && provider !== 'paypal') return
  const fee = { _id: id, provider, mode, reads: 0, nextReadAt: now() }
  await fees(req.payload).insertOne(fee, await inSession(req))
}

/**
 * Claims the fee that became due last, so that new payments do not wait for years of earlier ones.
 * If this process dies, the fee soon becomes due again.
 */
export const claimDueFee = (payload: Payload, account: Pick<ProviderFee, 'provider' | 'mode'>) =>
  fees(payload)
    .findOneAndUpdate(
      { ...account, nextReadAt: { $lte: now() } },
      { nextReadAt: inMs(5 * MINUTE_MS) },
      { sort: { nextReadAt: -1 } },
    )
    .lean()

export async function changeFee(
  payload: Payload,
  _id: mongo.ObjectId,
  changes: Values<'provider-fees'>,
) {
  await fees(payload).updateOne({ _id }, changes)
}
