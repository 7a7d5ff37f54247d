import type { PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import type { ADDRESSED, FormerAddress } from './former-addresses'

/** Runs no hooks, so the change is neither noted as a former address nor mailed to anyone. */
export async function setAddresses(
  req: PayloadRequest,
  slug: (typeof ADDRESSED)[number],
  id: string,
  addresses: { email?: string; formerAddresses: FormerAddress[] },
) {
  await modelOf(req.payload, slug).updateOne({ _id: id }, addresses, {
    ...(await inSession(req)),
    timestamps: false,
  })
}
