import type { Trip } from '@/features/catalog/departures/queries'
import { dueByCents, nextPayment, statementOf } from '@/features/sales/statement/statement'
import { addDays, formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn, formatInstant, zoneName } from '@/lib/base/time-zone'
import { withAnd } from '@/lib/base/words'
import type { Booking } from '@/payload-types'
import { alertsOf, alertTextOn } from './alerts'
import type { Missing } from './answers'
import { awaitsAnswer } from './new-dates'
import {
  awaitsLink,
  canBeConfirmed,
  firstPaymentDue,
  isUnseenLapse,
  keepsSeats,
  stateAt,
} from './rules'

export type StepAction =
  | 'accept-dates'
  | 'approve-refund'
  | 'cancel'
  | 'confirm'
  | 'dismiss-lapse'
  | 'drop-refund'
  | 'drop-request'
  | 'give-link'
  | 'hold'
  | 'mark-seen'
  | 'move'
  | 'paid-by-hand'
  | 'record-payment'
  | 'refund'

/** A refund that no provider sends. `toWhom` is for someone other than the booker. */
export type OwedRefund = { id: string; amountCents: number; toWhom?: string; error?: string | null }

export type Step = {
  title: string
  details?: (string | false | null | undefined)[]
  /** The first is the usual one. */
  actions: StepAction[]
  /** It waits for staff, and not for the booker or the calendar. */
  isUrgent?: boolean
  refund?: OwedRefund
}

export type Standing = {
  booking: Booking
  trip: Trip
  at: Date
  isOwner: boolean
  owed: OwedRefund[]
  missing: Missing[]
}

function tripDecisions({ booking, trip, at }: Standing): (Step | false)[] {
  const { cancellationRequest: request, formerDates, answerBy, status } = booking
  return [
    trip.isCancelled &&
      status !== 'cancelled' && {
        title: 'Its departure is cancelled',
        details: ['This booking is not yet moved or cancelled.'],
        actions: ['move', 'cancel'],
      },
    !!request?.at && {
      title: 'They ask to cancel',
      details: [
        `Asked on ${formatInstant(new Date(request.at), trip.timeZone)}, with the refund fixed at ${formatEuros(request.refundCents ?? 0)}.`,
        request.message && `They wrote: “${request.message}”`,
      ],
      actions: ['cancel', 'drop-request'],
    },
    awaitsAnswer(booking, trip, at) && {
      title: 'They have yet to accept the new dates',
      details: [
        `The dates were ${formerDates}, and they are asked to answer by ${formatDay(answerBy ?? '')}. Until they accept, cancelling refunds everything.`,
      ],
      actions: ['accept-dates', 'cancel'],
    },
  ]
}

function moneyDecisions({ booking, trip, at, isOwner, owed }: Standing): (Step | false)[] {
  const { proposedRefundCents: proposed, status, nextDueDate } = booking
  const statement = statementOf(booking)
  const overdueCents = dueByCents(statement, addDays(dayIn(trip.timeZone, at), -1))
  const forOwner = (...actions: StepAction[]) => (isOwner ? actions : [])
  return [
    !!proposed && {
      title: `A refund of ${formatEuros(proposed)} waits for ${isOwner ? 'your' : 'the owner’s'} approval`,
      actions: forOwner('approve-refund'),
    },
    ...owed.map((refund) => ({
      title: `${formatEuros(refund.amountCents)} must be paid back by hand`,
      details: [
        refund.toWhom && `It is owed to ${refund.toWhom}.`,
        refund.error,
        `Send it from your bank. Then ${isOwner ? 'record it here' : 'the owner records it'}.`,
      ],
      actions: forOwner('paid-by-hand', 'drop-refund'),
      refund,
    })),
    statement.dueCents < 0 && {
      title: `They have paid ${formatEuros(-statement.dueCents)} too much`,
      details: [!isOwner && 'The owner can refund it.'],
      actions: forOwner('refund'),
    },
    status === 'confirmed' &&
      overdueCents > 0 && {
        title: `${formatEuros(overdueCents)} is overdue`,
        details: [
          `It has been due since ${formatDay(nextDueDate ?? '')}. They can pay on their private page.`,
        ],
        actions: ['give-link', 'record-payment'],
      },
  ]
}

/** What waits for staff, most urgent first. */
function decisions(standing: Standing): Step[] {
  const { booking, trip, at } = standing
  const all: (Step | false)[] = [
    !!booking.needsAttention && {
      title: 'Look into this',
      details: alertsOf(booking).map((alert) => alertTextOn(booking, alert)),
      actions: ['mark-seen'],
    },
    ...tripDecisions(standing),
    ...moneyDecisions(standing),
    isUnseenLapse(booking, at) && {
      title: 'The hold has ended, and its seats are on sale again',
      details: ['It stays on Today until you renew the hold, cancel the booking or dismiss it.'],
      actions: ['hold', 'dismiss-lapse'],
    },
    // Only sending the link ends this step, and that needs an address.
    awaitsLink(booking) &&
      booking.status === 'confirmed' &&
      !!booking.email &&
      dayIn(trip.timeZone, at) <= trip.endDate && {
        title: 'Give them their private link',
        details: ['This booking was imported. It gets no mail until you send its link.'],
        actions: ['give-link'],
      },
  ]
  return all.flatMap((step) => (step ? { ...step, isUrgent: true } : []))
}

function whileHeld({ booking, trip, at }: Standing): Step {
  const until = formatInstant(new Date(booking.holdUntil ?? at), trip.timeZone)
  const details = [
    keepsSeats(booking, at)
      ? `The seats are held until ${until}.`
      : 'No seats are held until they pay.',
  ]
  const cents = firstPaymentDue(booking)
  if (!cents && canBeConfirmed(booking))
    return { title: 'Nothing has to be paid first', details, actions: ['confirm'], isUrgent: true }
  const amount = formatEuros(cents)
  if (booking.paidCents)
    return {
      title: `Wait for the other ${amount} of their first payment`,
      details,
      actions: ['record-payment', 'confirm'],
    }
  if (booking.status === 'awaiting-transfer')
    return {
      title: `Wait for their bank transfer of ${amount}`,
      details,
      actions: ['record-payment'],
    }
  return booking.enteredBy || booking.heldByStaff
    ? {
        title: `Wait for their first payment of ${amount}`,
        details,
        actions: ['record-payment', 'give-link'],
      }
    : { title: `They have begun to book, and have yet to pay ${amount}`, details, actions: [] }
}

function onceConfirmed({ booking, trip, at, missing }: Standing): Step {
  const today = dayIn(trip.timeZone, at)
  const payment = nextPayment(statementOf(booking), today)
  const wanted = today <= trip.startDate ? missing : []
  const [wantedBy] = wanted.flatMap(({ dueDate }) => dueDate ?? []).sort()
  if (payment && !(wantedBy && wantedBy < payment.dueDate)) {
    const day = payment.dueDate === today ? 'today' : `on ${formatDay(payment.dueDate)}`
    return {
      title: `${formatEuros(payment.amountCents)} is due ${day}`,
      details: [`They can pay on their private page. Due dates are in ${zoneName(trip.timeZone)}.`],
      actions: ['record-payment'],
    }
  }
  if (wanted.length)
    return {
      title: `Travel details are missing${wantedBy ? `, due on ${formatDay(wantedBy)}` : ''}`,
      details: [`Still to give: ${withAnd([...new Set(wanted.map(({ title }) => title))])}.`],
      actions: ['give-link'],
    }
  const state = today > trip.endDate ? 'the trip is over' : 'no details are wanted'
  return { title: 'Nothing to do', details: [`It is paid in full, and ${state}.`], actions: [] }
}

/** What comes next while nothing waits for staff. */
function usualStep(standing: Standing): Step {
  const { booking, at } = standing
  switch (stateAt(booking, at)) {
    case 'confirmed':
      return onceConfirmed(standing)
    case 'held':
    case 'awaiting-transfer':
      return whileHeld(standing)
    case 'processing':
      return {
        title: 'Wait for their payment to arrive',
        details: ['Stripe or PayPal is processing it. The booking is then confirmed by itself.'],
        actions: [],
      }
    case 'expired':
      return booking.paidCents && canBeConfirmed(booking)
        ? {
            title: `They have paid ${formatEuros(booking.paidCents)}, but have no seats`,
            actions: ['confirm', 'cancel'],
            isUrgent: true,
          }
        : {
            title: 'Nothing to do, unless they still want to come',
            details: ['No seats are held for them.'],
            actions: ['hold'],
          }
    case 'cancelled': {
      const { returningCents: cents } = booking
      const details = [cents ? `${formatEuros(cents)} is on its way back.` : 'It is cancelled.']
      return { title: 'Nothing to do', details, actions: [] }
    }
  }
}

/**
 * What to do about a booking: the next step, and then any others that wait for staff. Each action
 * is offered once, by the first step that has it.
 */
export function nextSteps(standing: Standing): Step[] {
  const waiting = decisions(standing)
  return (waiting.length ? waiting : [usualStep(standing)]).map((step, index, all) => {
    const offered = step.refund ? [] : all.slice(0, index).flatMap(({ actions }) => actions)
    return { ...step, actions: step.actions.filter((action) => !offered.includes(action)) }
  })
}
