import { randomInt } from 'node:crypto'
import type { Claim } from '@/features/catalog/seats/rules'
import { DAY_MS } from '@/lib/base/clock'
import { addDays, type Day } from '@/lib/base/day'
import type { Booking, Policy } from '@/payload-types'

/** How long a checkout that was left can still be finished, if its seats are free. */
export const GRACE_MS = DAY_MS

/** The states in which seats are held, for as long as the hold's time lasts. */
export const HOLDING = ['held', 'awaiting-transfer', 'processing'] as const

type PolicyCopy = Pick<
  Policy,
  'name' | 'bookingFeePercent' | 'balanceDaysBefore' | 'refundBasis' | 'refundTiers'
>

export const policyOf = (booking: Booking) => booking.policy as PolicyCopy

/** The balance follows a new first day, but a change of ours never makes it overdue. */
export function balanceDayAfterChange(booking: Booking, startDate: Day, today: Day): Day {
  const byPolicy = addDays(startDate, -policyOf(booking).balanceDaysBefore)
  const earliest = booking.balanceDueDate < today ? booking.balanceDueDate : today
  return byPolicy < earliest ? earliest : byPolicy
}

type Hold = Pick<Booking, 'status' | 'holdUntil' | 'processingUntil'>

function holdEnd({ status, holdUntil, processingUntil }: Hold): Date | undefined {
  const end = status === 'processing' ? processingUntil : holdUntil
  return end && HOLDING.some((holding) => holding === status) ? new Date(end) : undefined
}

export const isHolding = (booking: Hold, at: Date) => (holdEnd(booking) ?? at) > at

const claimsNothing = ({ status, holdsNoSeats }: Booking) => status === 'held' && holdsNoSeats

/** Whether its seats are off the market. A checkout can be open for payment without that. */
export const keepsSeats = (booking: Booking, at: Date) =>
  isHolding(booking, at) && !claimsNothing(booking)

/** The state by the clock, which the stored one follows a moment later. */
export const stateAt = (booking: Hold, at: Date) =>
  holdEnd(booking) && !isHolding(booking, at) ? 'expired' : booking.status

/** The seats that a booking in this state has a right to. */
export function claimOf(booking: Booking): Claim | undefined {
  const claim = { id: booking.id, seats: booking.groupSize, mode: booking.mode }
  if (booking.status === 'confirmed') return { ...claim, kind: 'sold' }
  const until = claimsNothing(booking) ? undefined : holdEnd(booking)
  return until && { ...claim, kind: 'held', until }
}

// No vowels, so that it spells nothing, and nothing that looks like 0 or 1.
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ'

/** Such as K7M-2QX. */
export function newReference(): string {
  const three = () => Array.from({ length: 3 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')
  return `${three()}-${three()}`
}

export type FirstPayment = Pick<Booking, 'firstPaymentCents' | 'paidCents' | 'returningCents'>

/** Money that is on its way back pays for nothing. */
export const stayingCents = ({ paidCents, returningCents }: FirstPayment) =>
  Math.max(0, (paidCents ?? 0) - (returningCents ?? 0))

/** What is missing from the first payment. */
export const firstPaymentDue = (booking: FirstPayment) =>
  Math.max(0, booking.firstPaymentCents - stayingCents(booking))

/** False while money that has come, or is coming, has yet to be decided on. */
export const awaitsPayment = (booking: Booking) =>
  ['held', 'awaiting-transfer', 'expired'].includes(booking.status) &&
  !(booking.paidCents && (booking.needsAttention || !firstPaymentDue(booking)))

/** The private link takes the rest of a short payment at once: the hold will not wait for staff. */
export const takesFirstPayment = (booking: Booking, at: Date) =>
  booking.status !== 'processing' && keepsSeats(booking, at) && firstPaymentDue(booking) > 0
