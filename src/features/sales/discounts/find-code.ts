import type { PayloadRequest } from 'payload'
import { fieldRefusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { addressOf, enforceLimit, uncountUse, type Limit } from '@/lib/cms/rate-limit'
import { plainCode } from './rules'

const BY_ADDRESS: Limit = { name: 'wrong-codes-address', times: 10, minutes: 10 }
// One guesser can have many addresses. This pauses only codes: seats stay on sale.
const IN_ALL: Limit = { name: 'wrong-codes', times: 300, minutes: 10 }

export async function storedCode(req: PayloadRequest, typed: string) {
  const { docs } = await req.payload.find({
    collection: 'discount-codes',
    where: { code: { equals: plainCode(typed) } },
    depth: 0,
    pagination: false,
    req,
  })
  return docs[0]
}

/**
 * Looks up what a visitor typed. After too many wrong codes it refuses right ones too, or a guesser
 * could still tell them apart. Call it outside a transaction.
 */
export function findTypedCode(req: PayloadRequest, typed: string) {
  const address = addressOf(req)
  const limits = [
    [BY_ADDRESS, address],
    [IN_ALL, 'everyone'],
  ] as const
  return withLock(`codes ${address}`, async () => {
    for (const [limit, who] of limits) await enforceLimit(req.payload, limit, who)
    const code = await storedCode(req, typed)
    if (!code) throw fieldRefusal('discountCode', 'We do not know this code. Please check it.')
    for (const [limit, who] of limits) await uncountUse(req.payload, limit, who)
    return code
  })
}
