import { randomInt } from 'node:crypto'
import type { Claim } from '@/features/catalog/seats/rules'
import { DAY_MS } from '@/lib/base/clock'
import type { Booking, Policy } from '@/payload-types'

/** How long an abandoned checkout can still be finished, if its seats are free. */
export const GRACE_MS = DAY_MS

/** The states in which seats are held, for as long as the hold's time lasts. */
export const HOLDING = ['held', 'awaiting-transfer', 'processing'] as const

type PolicyCopy = Pick<
  Policy,
  'name' | 'bookingFeePercent' | 'balanceDaysBefore' | 'refundBasis' | 'refundTiers' | 'instalments'
>

export const policyOf = (booking: Pick<Booking, 'policy'>) => booking.policy as PolicyCopy

type Hold = Pick<Booking, 'status' | 'holdUntil' | 'processingUntil'>

function holdEnd({ status, holdUntil, processingUntil }: Hold): Date | undefined {
  const end = status === 'processing' ? processingUntil : holdUntil
  return end && HOLDING.some((holding) => holding === status) ? new Date(end) : undefined
}

export const isHolding = (booking: Hold, at: Date) => (holdEnd(booking) ?? at) > at

const isCheckoutWithoutSeats = ({ status, holdsNoSeats }: Booking) =>
  status === 'held' && holdsNoSeats

/**
 * Whether the booking's hold keeps its seats off sale. A checkout can be open for payment without
 * holding seats (`holdsNoSeats`).
 */
export const keepsSeats = (booking: Booking, at: Date) =>
  isHolding(booking, at) && !isCheckoutWithoutSeats(booking)

export const hasSeats = (booking: Booking, at: Date) =>
  booking.status === 'confirmed' || keepsSeats(booking, at)

/** False for a checkout that was left unpaid: its address may be anyone's, so it gets no mail. */
export const isKnownToBooker = (booking: Booking) =>
  booking.status === 'confirmed' ||
  Boolean(
    booking.addressConfirmedAt || booking.enteredBy || booking.heldByStaff || booking.paidCents,
  )

/** An imported booking gets no mail until staff have sent its private link. */
export const awaitsLink = ({
  isImported,
  linkSentAt,
}: Pick<Booking, 'isImported' | 'linkSentAt'>) => Boolean(isImported && !linkSentAt)

/** The status at the given time. The stored status lags, until a job marks the hold as expired. */
export const stateAt = (booking: Hold, at: Date) =>
  holdEnd(booking) && !isHolding(booking, at) ? 'expired' : booking.status

/** Whether a hold that staff gave has lapsed, and they have not dismissed it since. */
export function isUnseenLapse(booking: Booking, at: Date) {
  const { enteredBy, heldByStaff, isErased, lapseSeenAt, holdUntil } = booking
  const isSeen = lapseSeenAt && lapseSeenAt >= (holdUntil ?? '')
  return (
    Boolean(enteredBy || heldByStaff) && stateAt(booking, at) === 'expired' && !isErased && !isSeen
  )
}

/** The booking's entry in the departure's seat map, if its status entitles it to seats. */
export function claimOf(booking: Booking): Claim | undefined {
  const claim = { id: booking.id, seats: booking.groupSize, mode: booking.mode }
  if (booking.status === 'confirmed') return { ...claim, kind: 'sold' }
  const until = isCheckoutWithoutSeats(booking) ? undefined : holdEnd(booking)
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

/** What was paid, less what is being refunded. Only this counts towards the price. */
export const paidLessRefundsCents = ({ paidCents, returningCents }: FirstPayment) =>
  Math.max(0, (paidCents ?? 0) - (returningCents ?? 0))

/** What is missing from the first payment. */
export const firstPaymentDue = (booking: FirstPayment) =>
  Math.max(0, booking.firstPaymentCents - paidLessRefundsCents(booking))

/** Whether staff can confirm its seats by hand: something is paid, or nothing has to be. */
export const canBeConfirmed = ({ paidCents, firstPaymentCents, returningCents }: FirstPayment) =>
  (Boolean(paidCents) || !firstPaymentCents) && !returningCents

/** False while a payment is being processed, or has arrived and still needs a decision. */
export const awaitsPayment = (booking: Booking) =>
  ['held', 'awaiting-transfer', 'expired'].includes(booking.status) &&
  !(booking.paidCents && (booking.needsAttention || !firstPaymentDue(booking)))

/**
 * Whether the private link accepts the first payment. After an underpayment it accepts the rest at
 * once, because the hold could expire before staff look at it.
 */
export const takesFirstPayment = (booking: Booking, at: Date) =>
  booking.status !== 'processing' && keepsSeats(booking, at) && firstPaymentDue(booking) > 0
