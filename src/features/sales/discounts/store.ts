import type { PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

/** Makes two transactions that each count a code's uses conflict, so that one of them counts again. */
export async function lockCode(req: PayloadRequest, id: string) {
  await modelOf(req.payload, 'discount-codes').updateOne(
    { _id: id },
    { $inc: { lockCount: 1 } },
    { ...(await inSession(req)), timestamps: false },
  )
}
