import { useDebounce } from '@payloadcms/ui'
import { useState } from 'react'
import useSWR from 'swr'
import type { BookingSummary } from '@/features/sales/bank-statements/report'
import { api } from '@/lib/base/api-client'
import { bookingFacts, bookingName } from './booking-label'

const LONGEST_SEARCH = 200
const PAUSE_MS = 250

type Props = { first: string; onPick: (id: string) => void }

export function BookingPicker({ first, onPick }: Props) {
  const [typed, setTyped] = useState(first.slice(0, LONGEST_SEARCH))
  const { data, error } = useSWR<{ bookings: BookingSummary[] }, unknown, [string, string]>(
    ['/api/payments/statement/bookings', useDebounce(typed, PAUSE_MS)],
    ([path, search]: [string, string]) => api(path, { search }),
    { keepPreviousData: true },
  )
  return (
    <div className="ct-bank-picker">
      <label className="ct-field">
        Booker’s name or reference
        <input
          type="search"
          autoFocus
          value={typed}
          maxLength={LONGEST_SEARCH}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <p className="ct-muted" role="status">
        {error
          ? 'The search failed. Check your connection.'
          : !data
            ? 'Searching…'
            : !data.bookings.length && 'No booking has that name or reference.'}
      </p>
      {data?.bookings.map((booking) => (
        <button key={booking.id} type="button" onClick={() => onPick(booking.id)}>
          <b translate="no">{bookingName(booking)}</b>
          <span className="ct-muted ct-line">{bookingFacts(booking)}</span>
        </button>
      ))}
    </div>
  )
}
