import type { BookingSummary } from '@/features/sales/bank-statements/report'
import { formatEuros } from '@/lib/base/money'

export const bookingName = ({ reference, name }: BookingSummary) => `${reference} ${name}`.trim()

export const bookingFacts = ({ departure, state, dueCents }: BookingSummary) =>
  [departure, state, dueCents > 0 && `${formatEuros(dueCents)} to pay`].filter(Boolean).join(' · ')

/** Opens in another tab, because leaving this page would lose the file and the ticks. */
export const BookingLink = ({ booking }: { booking: BookingSummary }) => (
  <a href={`/admin/collections/bookings/${booking.id}`} target="_blank" translate="no">
    {bookingName(booking)}
  </a>
)
