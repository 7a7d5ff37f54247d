import type { ReactNode } from 'react'
import {
  earlyNote,
  formatDates,
  guaranteeLabel,
  seatsLabel,
  type Offer,
} from '@/features/catalog/departures/offer'
import { seatsHeld, useSavedCheckout } from '@/features/sales/bookings/components/saved-checkout'
import { daysBetween } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { SampleTag } from '@/ui/sample-tag'

type Props = {
  offers: Offer[]
  action: (offer: Offer) => ReactNode
  /** Shown above a row's dates, away from the tour's own page. */
  above?: (offer: Offer) => ReactNode
}

/** The departures that can be booked or waited for. */
export function DatesTable({ offers, action, above }: Props) {
  const saved = useSavedCheckout()
  return (
    <table className="dates-table">
      <thead>
        <tr className="label">
          <th scope="col">Dates</th>
          <th scope="col">Per person</th>
          <th scope="col">Seats</th>
          <th scope="col">
            <span className="visually-hidden">Booking</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {offers.map((offer) => {
          const { id, status, startDate, endDate } = offer
          const held = seatsHeld(saved, offer)
          if (status === 'closed' && !held) return null
          return (
            <tr key={id}>
              <th scope="row">
                {above?.(offer)}
                <b>{formatDates(offer)}</b>
                <span className="small">
                  {count(daysBetween(startDate, endDate) + 1, 'day')}{' '}
                  <SampleTag when={offer.isSample} what="dates" />
                </span>
              </th>
              <td>
                <b translate="no">{formatEuros(offer.priceCents)}</b>{' '}
                {offer.early && <span className="small">{earlyNote(offer)}</span>}
              </td>
              <td>
                <span className={held || status === 'open' ? 'free' : undefined}>
                  {held ? `${count(held, 'seat')} held for you` : seatsLabel(offer)}
                </span>{' '}
                {offer.toGuarantee === 0 && <span className="small">{guaranteeLabel(offer)}</span>}
              </td>
              <td>{action(offer)}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
