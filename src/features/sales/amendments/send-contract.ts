import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { issueContract } from '@/features/sales/bookings/contract'
import { contractsOf } from '@/features/sales/contracts/queries'
import { Refusal } from '@/lib/base/errors'
import type { Booking } from '@/payload-types'
import { requireAmendable } from './save-amendment'

/**
 * Issues a contract without an amendment: for a booking that came without one, or after a name was
 * corrected. `after` is the version that it follows, so that a double click makes one.
 */
export async function sendContract(
  req: PayloadRequest,
  booking: Booking,
  { after }: { after: number },
) {
  await requireAmendable(req, booking)
  if (booking.status !== 'confirmed') throw new Refusal(409, 'This booking is not confirmed.')
  const latest = (await contractsOf(req, booking.id)).at(-1)?.version ?? 0
  if (latest !== after)
    throw new Refusal(409, `The contract is at version ${latest}, so nothing was issued.`)
  await mailBooker(req, booking, 'contractIssued', {}, [await issueContract(req, booking)])
  const summary = `Booking ${booking.reference}: contract, version ${latest + 1}`
  await audit(req, { action: 'amend', summary, record: booking.id })
}
