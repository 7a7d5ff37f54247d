import { stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { now } from '@/lib/base/clock'
import type { Booking } from '@/payload-types'
import { Badge, type Tone } from '../panels/panel'

const tones: Partial<Record<Booking['status'], Tone>> = {
  confirmed: 'good',
  cancelled: 'bad',
  expired: 'plain',
}

export function StateBadge({ booking }: { booking: Booking }) {
  const state = stateAt(booking, now())
  return <Badge tone={tones[state] ?? 'warning'}>{bookingStates[state].label}</Badge>
}
