import { Refusal } from '@/lib/base/errors'
import type { Booking } from '@/payload-types'

type State = Booking['status']

/**
 * Each state of a booking, and the states that it may move to. Money can arrive after a hold has
 * ended, so every unpaid state leads to every other. Money that reaches a cancelled booking is
 * recorded without a move.
 */
export const bookingStates: Record<State, { label: string; next: State[] }> = {
  held: {
    label: 'Awaiting payment',
    next: ['awaiting-transfer', 'processing', 'confirmed', 'expired', 'cancelled'],
  },
  'awaiting-transfer': {
    label: 'Awaiting bank transfer',
    next: ['held', 'processing', 'confirmed', 'expired', 'cancelled'],
  },
  processing: {
    label: 'Payment on its way',
    next: ['held', 'awaiting-transfer', 'confirmed', 'expired', 'cancelled'],
  },
  confirmed: { label: 'Confirmed', next: ['cancelled'] },
  expired: {
    label: 'Not paid in time',
    next: ['held', 'awaiting-transfer', 'processing', 'confirmed', 'cancelled'],
  },
  cancelled: { label: 'Cancelled', next: [] },
}

const FIRST_STATE: State = 'held'

/** `from` is null for a new booking. Staying in a state is always allowed. */
export function requireAllowedMove(from: State | null, to: State) {
  const allowed = from ? [from, ...bookingStates[from].next] : [FIRST_STATE]
  if (allowed.includes(to)) return
  const message = from
    ? `A booking cannot go from the state “${from}” to “${to}”.`
    : `A new booking must be in the state “${FIRST_STATE}”.`
  throw new Refusal(409, message, { code: 'forbidden-state-change', from, to })
}
