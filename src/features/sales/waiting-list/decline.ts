import type { PayloadRequest } from 'payload'
import { bookingOfInvitation } from '@/features/sales/bookings/checkout-key'
import { isHolding } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { catchUp } from '@/features/sales/payments/start-payment'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { now } from '@/lib/base/clock'
import type { Booking, WaitingParty } from '@/payload-types'
import { invitationKey, isOnOffer, leaveSeatMap } from './offers'
import { changeParty, withParty } from './parties'

const bookingOf = (req: PayloadRequest, party: Pick<WaitingParty, 'id'>) =>
  bookingOfInvitation(req, { key: invitationKey(party) })

/** Once money has moved or staff have changed the booking, only staff can cancel it. */
export const isPastDeclining = ({ paidCents, isAmended, confirmedAt, status }: Booking) =>
  Boolean(paidCents || isAmended || confirmedAt) || status === 'processing'

async function endHold(req: PayloadRequest, booking: Booking) {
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
    if (booking && isPastDeclining(booking)) return
    if (booking) await endHold(req, booking)
    else if (isOnOffer(party)) await leaveSeatMap(req, party)
    else return
    await changeParty(req, id, { status: 'declined' })
  })
}
