import { awaitsLink } from '@/features/sales/bookings/rules'
import { lacksDetails } from '@/features/sales/bookings/travellers'
import { daysBetween, type Day } from '@/lib/base/day'
import type { Booking, Departure } from '@/payload-types'

type Situation = { booking: Booking; departure: Departure; today: Day; confirmedOn: Day }

type Rule = {
  /** The day that the reminder is timed from. If that day changes, the reminder is due again. */
  anchor: (situation: Situation) => Day
  /**
   * It is sent between `from` and `until` days before the anchor. The windows of the balance
   * reminders do not overlap, so after downtime only the latest one is sent.
   */
  from: number
  until: number
  applies?: (situation: Situation) => boolean
  /** The reminder is not sent while a payment is being processed. */
  asksForMoney?: true
  /** The reminder is not sent until this field of the departure is filled in. */
  needs?: 'guide' | 'coordinator' | 'meetingPoint'
}

const balanceDay = ({ booking }: Situation) => booking.balanceDueDate
const firstDay = ({ departure }: Situation) => departure.startDate

// No reminder on the day of confirmation, since that mail states the balance. Nor while the booking
// needs attention: staff must look at a refund or dispute first.
const owes = ({ booking, today, confirmedOn }: Situation) =>
  (booking.dueCents ?? 0) > 0 && !booking.needsAttention && today > confirmedOn

const isLateWithDetails = ({ booking, departure, today, confirmedOn }: Situation) =>
  lacksDetails(booking) &&
  (daysBetween(confirmedOn, today) >= 2 || daysBetween(today, departure.startDate) <= 7)

export const schedule = {
  balanceSoon: { anchor: balanceDay, from: 7, until: 1, applies: owes, asksForMoney: true },
  balanceDue: { anchor: balanceDay, from: 0, until: -1, applies: owes, asksForMoney: true },
  balanceOverdue: {
    anchor: balanceDay,
    from: -2,
    until: -Infinity,
    applies: owes,
    asksForMoney: true,
  },
  missingDetails: { anchor: firstDay, from: 30, until: 1, applies: isLateWithDetails },
  guide: { anchor: firstDay, from: 14, until: 0, needs: 'guide' },
  coordinator: { anchor: firstDay, from: 7, until: 0, needs: 'coordinator' },
  pickup: { anchor: firstDay, from: 2, until: 0, needs: 'meetingPoint' },
} satisfies Record<string, Rule>

export type ReminderKind = keyof typeof schedule

export const asksForMoney = (kind: ReminderKind) => 'asksForMoney' in schedule[kind]

export const rules = Object.entries(schedule) as [ReminderKind, Rule][]

// Noon two days before the start is 24 to 48 hours before a pickup, whether that is on the evening
// before or on the first morning.
const SENDING_HOUR = 12

/**
 * Reminders wait for noon in the departure's time zone, unless the booking was confirmed today or
 * the tour starts by tomorrow.
 */
export const isTimeToSend = ({ departure, today, confirmedOn }: Situation, localHour: number) =>
  localHour >= SENDING_HOUR || today === confirmedOn || daysBetween(today, departure.startDate) <= 1

/**
 * The reminders that apply to a booking today. `mark` is stored in `remindersSent` once one is
 * sent.
 */
export function remindersFor(situation: Situation): { kind: ReminderKind; mark: string }[] {
  const { booking, departure, today } = situation
  if (
    booking.status !== 'confirmed' ||
    awaitsLink(booking) ||
    booking.cancellationRequest?.at ||
    departure.cancelledAt ||
    today > departure.startDate
  )
    return []
  return rules.flatMap(([kind, { anchor, from, until, applies, needs }]) => {
    const daysLeft = daysBetween(today, anchor(situation))
    const isDue =
      daysLeft <= from &&
      daysLeft >= until &&
      (applies?.(situation) ?? true) &&
      (!needs || departure[needs]?.trim())
    return isDue ? [{ kind, mark: `${kind} ${departure.id} ${anchor(situation)}` }] : []
  })
}
