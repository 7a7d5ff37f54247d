import type { PayloadRequest } from 'payload'
import type { MailKind } from '@/features/platform/mail/catalogue'
import { tripOf } from '@/features/sales/bookings/describe'
import { bookingOfLink } from '@/features/sales/bookings/links'
import { isHolding, stateAt } from '@/features/sales/bookings/rules'
import { canConfirmTransfer } from '@/features/sales/payments/confirm-transfer'
import { messageStillApplies } from '@/features/trips/messages/still-applies'
import { now } from '@/lib/base/clock'
import { dayIn } from '@/lib/base/time-zone'
import { modelOf, type Filter } from '@/lib/db/model'
import type { Booking, Message } from '@/payload-types'

type Rule = (booking: Booking, req: PayloadRequest, message: Message) => Promise<boolean> | boolean

const isOpen = (booking: Booking) => !['cancelled', 'expired'].includes(stateAt(booking, now()))

/** For a mail that states the tour, the dates and the party as they were when it was written. */
const tripStillApplies: Rule = async (booking, req, { id }) => {
  const { endDate, timeZone } = await tripOf(req, booking)
  const later: Filter<'messages'> = {
    cause: booking.id,
    kind: 'booking-change',
    status: 'sent',
    _id: { $gt: id },
  }
  return (
    isOpen(booking) &&
    endDate >= dayIn(timeZone, now()) &&
    !(await modelOf(req.payload, 'messages').exists(later))
  )
}

/**
 * For each kind of mail, whether it still applies. Other kinds, such as receipts, report a past
 * event and always apply.
 */
const rules: Partial<Record<MailKind, Rule>> = {
  'booking-confirmation': tripStillApplies,
  'booking-change': tripStillApplies,
  'booking-link': (booking) => isOpen(booking) || Boolean(booking.confirmedAt),
  'booking-cancellation': ({ status }) => status === 'cancelled',
  'cancellation-request': ({ cancellationRequest }) => Boolean(cancellationRequest?.at),
  'staff-message': messageStillApplies,
  'transfer-request': canConfirmTransfer,
  'transfer-details': (booking) =>
    booking.status === 'awaiting-transfer' && isHolding(booking, now()),
  'payment-failed': ({ status, dueCents }) =>
    status === 'confirmed' ? (dueCents ?? 0) > 0 : status !== 'cancelled',
}

export async function whyStaleForBooking(req: PayloadRequest, message: Message, booking: Booking) {
  if (booking.email !== message.to) return 'The booking has another address now.'
  const token = /\/booking\?token=([\w-]+)/.exec(message.text)?.[1]
  if (token && !(await bookingOfLink(req, 'booking', token))) return 'Its link has been revoked.'
  const applies = (await rules[message.kind]?.(booking, req, message)) ?? true
  return applies ? undefined : 'It no longer applies to the booking.'
}
