import type { UIFieldServerProps } from 'payload'
import { siteLink } from '@/features/mail/letter'
import { isLive, saleState } from '@/features/seats/rules'
import { loadSeats, viewNow } from '@/features/seats/seat-maps'
import { Figures, listWhere } from '../panels/figures'

export async function SeatSummary({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const [seats, view] = [await loadSeats(req, String(id)), viewNow()]
  const total = (kind: string) =>
    seats.claims
      .filter((claim) => claim.kind === kind && isLive(claim, view))
      .reduce((sum, claim) => sum + claim.seats, 0)
  const [bookings, waiting] = [
    listWhere('bookings', 'departure', String(id)),
    listWhere('waiting-list', 'departure', String(id)),
  ]
  const checkout = `/checkout?departure=${id}`
  return (
    <div className="ct-stack">
      <Figures
        figures={[
          { label: 'Sold', value: total('sold'), href: bookings },
          { label: 'Held', value: total('held'), href: bookings },
          { label: 'Offered', value: total('offered'), href: waiting },
          {
            label: 'Parties waiting',
            value: seats.queue.filter(({ mode }) => view.counts(mode)).length,
            href: waiting,
          },
        ]}
      />
      <p className="ct-muted">
        On sale: {saleState(seats, view).seatsLeft}. Booking link:{' '}
        <a href={checkout}>{siteLink(checkout)}</a>
      </p>
    </div>
  )
}
