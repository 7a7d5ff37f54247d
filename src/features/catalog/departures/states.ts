import { saleState, seatsByKind, type Seats, type View } from '@/features/catalog/seats/rules'
import type { Departure, Tour } from '@/payload-types'
import { localDay } from './rules'

/** How a departure stands, as staff read it. */
export const departureStates = {
  cancelled: 'Cancelled',
  over: 'Over',
  running: 'Under way',
  closed: 'Sales closed',
  marked: 'Marked as full',
  full: 'Fully booked',
  copied: 'Not listed yet',
  unlisted: 'Unlisted',
  unpublished: 'Tour not published',
  open: 'On sale',
}

export type DepartureState = keyof typeof departureStates

type Facts = Pick<
  Departure,
  'startDate' | 'endDate' | 'timeZone' | 'cancelledAt' | 'unlisted' | 'copiedFrom'
>

/** The first of `departureStates` that applies. */
export function stateOf(
  departure: Facts,
  tour: Pick<Tour, '_status'> | undefined,
  seats: Seats,
  view: View,
): DepartureState {
  const today = localDay(departure, view.at)
  if (departure.cancelledAt) return 'cancelled'
  if (departure.endDate < today) return 'over'
  if (departure.startDate <= today) return 'running'
  const { status } = saleState(seats, view)
  if (status === 'full' && seats.fullyBooked) return 'marked'
  if (status !== 'open') return status
  if (departure.unlisted)
    return departure.copiedFrom && !seatsByKind(seats, view).sold ? 'copied' : 'unlisted'
  return tour?._status === 'published' ? 'open' : 'unpublished'
}
