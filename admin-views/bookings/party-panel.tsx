import { extrasBookedFor, namedTravellers, roomOf } from '@/features/sales/bookings/travellers'
import type { Booking } from '@/payload-types'
import { Panel } from '../panels/panel'

export function PartyPanel({ booking }: { booking: Booking }) {
  const shared = extrasBookedFor(booking, undefined)
  const rows = namedTravellers(booking).map(({ id, name }) => ({
    id,
    name,
    has: [...(roomOf(booking, id) ? ['Single room'] : []), ...extrasBookedFor(booking, id)],
  }))
  if (shared.length) rows.push({ id: 'all', name: 'For the whole booking', has: shared })
  return (
    <Panel title={booking.status === 'cancelled' ? 'Who was booked' : 'Who travels'}>
      <ul className="ct-party">
        {rows.map(({ id, name, has }) => (
          <li key={id}>
            {name}
            <span className="ct-line ct-muted">{has.join(', ') || 'No single room or extras'}</span>
          </li>
        ))}
      </ul>
    </Panel>
  )
}
