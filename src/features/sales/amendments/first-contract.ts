import type { PayloadRequest } from 'payload'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { issueContract } from '@/features/sales/bookings/contract'
import { contractsOfHolder } from '@/features/sales/contracts/queries'
import { Refusal } from '@/lib/base/errors'
import type { Booking } from '@/payload-types'
import { requireAmendable } from './save-amendment'

/** For a booking that came without one, such as an imported one. It has today's tour and terms. */
export async function issueFirstContract(req: PayloadRequest, booking: Booking) {
  await requireAmendable(req, booking)
  if (booking.status !== 'confirmed') throw new Refusal(409, 'This booking is not confirmed.')
  if ((await contractsOfHolder(req, booking)).length)
    throw new Refusal(409, 'This booking has a contract already.')
  await mailBooker(req, booking, 'contractIssued', {}, [await issueContract(req, booking)])
}
