import { departureStates, type DepartureState } from '@/features/catalog/departures/states'
import type { DepartureSummary } from '@/features/catalog/departures/summaries'
import { Badge, type Tone } from '../panels/panel'
import './departures.css'

const tones: Partial<Record<DepartureState, Tone>> = {
  cancelled: 'bad',
  copied: 'warning',
  unpublished: 'warning',
  open: 'good',
}

export const DepartureBadge = ({ state }: { state: DepartureState }) => (
  <Badge tone={tones[state]}>{departureStates[state]}</Badge>
)

/** The bar only repeats the words beside it. */
export const SeatsSold = ({ sold, departure }: Pick<DepartureSummary, 'sold' | 'departure'>) => (
  <span className="ct-sold">
    <span className="ct-sold-bar" aria-hidden>
      <span style={{ width: `${Math.min(100, (100 * sold) / departure.capacity)}%` }} />
    </span>
    {sold} of {departure.capacity} sold
  </span>
)
