import type { PayloadRequest } from 'payload'
import { bookingOfInvitation } from '@/features/sales/bookings/checkout-key'
import { isHolding } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { catchUp } from '@/features/sales/payments/start-payment'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import type { Booking, WaitingParty } from '@/payload-types'
import { invitationKey, isOnOffer, leaveSeatMap } from './offers'
import { changeParty, withParty } from './parties'

const bookingOf = (req: PayloadRequest, party: Pick<WaitingParty, 'id'>) =>
  bookingOfInvitation(req, { key: invitationKey(party) })

async function endHold(req: PayloadRequest, booking: Booking) {
  if (
    booking.paidCents ||
    booking.isAmended ||
    booking.confirmedAt ||
    booking.status === 'processing'
  )
    throw new Refusal(
      409,
      'These seats are already booked or being paid for, so the offer cannot be declined. Please write to us to cancel.',
    )
  if (!isHolding(booking, now())) return
  await supersedeAttempts(req, booking.id)
  await saveBooking(req, booking, { status: 'expired', holdUntil: now().toISOString() })
}

/** Passes the seats on, also after the party has begun a checkout that it has not paid. */
export async function declineOffer(req: PayloadRequest, id: string) {
  const begun = await bookingOf(req, { id })
  // It may have been paid a moment ago.
  if (begun) await catchUp(req, begun.id)
  await withParty(req, id, async (party) => {
    const booking = party.status === 'accepted' && (await bookingOf(req, party))
    if (booking) await endHold(req, booking)
    else if (isOnOffer(party)) await leaveSeatMap(req, party)
    else return
    await changeParty(req, id, { status: 'declined' })
  })
}
