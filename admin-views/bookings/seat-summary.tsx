import type { UIFieldServerProps } from 'payload'
import { saleState, seatsByKind } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { siteLink } from '@/features/platform/mail/letter'
import { HOLDING } from '@/features/sales/bookings/rules'
import { Figures, listMatching, type Condition } from '../panels/figures'

export async function SeatSummary({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const [seats, view] = [await loadSeats(req, String(id)), viewNow()]
  const { sold, held, offered, waiting: parties } = seatsByKind(seats, view)
  const list = (collection: string, ...statuses: string[]) =>
    listMatching(
      collection,
      ...statuses.map((status): Condition[] => [
        ['departure', 'equals', String(id)],
        ['status', 'equals', status],
      ]),
    )
  const checkout = `/checkout?departure=${id}`
  return (
    <div className="ct-stack">
      <Figures
        figures={[
          { label: 'Sold', value: sold, href: list('bookings', 'confirmed') },
          { label: 'Held', value: held, href: list('bookings', ...HOLDING) },
          { label: 'Offered', value: offered, href: list('waiting-list', 'offered') },
          {
            label: 'Parties waiting',
            value: parties,
            href: list('waiting-list', 'waiting'),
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
