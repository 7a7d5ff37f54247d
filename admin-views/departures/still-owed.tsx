import { stillOwedCents } from '@/features/sales/amendments/cancellation-rules'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { Figures, listWhere } from '../panels/figures'
import { Table, text } from '../panels/table'
import { bookingLink } from './booking-link'

function nextStep({ status, resolution, proposedRefundCents, returningCents }: Booking) {
  if (resolution) return 'Being moved or refunded'
  if (status !== 'cancelled') return 'Move it or cancel it'
  if (proposedRefundCents) return 'The owner must approve the refund'
  return returningCents ? 'The refund is not yet paid' : 'Refund it'
}

/** For a cancelled departure: the bookings that still have seats on it, or money to get back. */
export function StillOwed({ id, bookings }: { id: string; bookings: Booking[] }) {
  const rows = bookings.filter((each) => stillOwedCents(each) > 0 || each.status === 'confirmed')
  const cents = rows.reduce((sum, booking) => sum + stillOwedCents(booking), 0)
  const href = listWhere('bookings', 'departure', id)
  return (
    <>
      <Figures figures={[{ label: 'Still owed', value: formatEuros(cents), href }]} />
      <h2>What you still owe</h2>
      <Table
        label="Still owed"
        rows={rows}
        empty="You owe nobody anything for this departure."
        columns={{
          Booking: bookingLink,
          Name: ({ name }) => text(name),
          Owed: (booking) => formatEuros(stillOwedCents(booking)),
          'Next step': (booking) => text(nextStep(booking)),
        }}
      />
    </>
  )
}
