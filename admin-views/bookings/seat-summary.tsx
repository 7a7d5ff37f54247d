import type { UIFieldServerProps } from 'payload'
import { siteLink } from '@/features/mail/letter'
import { saleState, seatsByKind } from '@/features/seats/rules'
import { loadSeats, viewNow } from '@/features/seats/seat-maps'
import { Figures, listWhere } from '../panels/figures'

export async function SeatSummary({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const [seats, view] = [await loadSeats(req, String(id)), viewNow()]
  const { sold, held, offered, waiting: parties } = seatsByKind(seats, view)
  const [bookings, waiting] = [
    listWhere('bookings', 'departure', String(id)),
    listWhere('waiting-list', 'departure', String(id)),
  ]
  const checkout = `/checkout?departure=${id}`
  return (
    <div className="ct-stack">
      <Figures
        figures={[
          { label: 'Sold', value: sold, href: bookings },
          { label: 'Held', value: held, href: bookings },
          { label: 'Offered', value: offered, href: waiting },
          {
            label: 'Parties waiting',
            value: parties,
            href: waiting,
          },
        ]}
      />
      <p>
        <a href={`/admin/departures/${id}`}>Open this departure’s page</a> for its bookings, its
        manifest, and to cancel it.
      </p>
      <p className="ct-muted">
        On sale: {saleState(seats, view).seatsLeft}. Booking link:{' '}
        <a href={checkout}>{siteLink(checkout)}</a>
      </p>
    </div>
  )
}
