import type { PayloadRequest } from 'payload'
import type { Paper } from '@/features/platform/papers/paper'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { Refusal } from '@/lib/base/errors'
import type { Booking, Contract } from '@/payload-types'

/** Oldest first, and without their text. */
export const contractsOf = async (req: PayloadRequest, bookingId: string) =>
  (
    await req.payload.find({
      collection: 'contracts',
      where: { booking: { equals: bookingId } },
      select: { version: true, issuedAt: true, particulars: true },
      sort: 'version',
      pagination: false,
      req,
    })
  ).docs

/** Leaves out the versions from before a hand-over, which name the earlier holder. */
export const contractsOfHolder = async (req: PayloadRequest, booking: Booking) =>
  (await contractsOf(req, booking.id)).filter((contract) => !formerPayerOf(booking, contract))

export function paperOfContract({ paper }: Pick<Contract, 'paper'>) {
  if (paper) return JSON.parse(paper) as Paper
  throw new Refusal(410, 'The text of this contract has been erased.')
}
