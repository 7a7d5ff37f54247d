import { missingOn } from '@/features/sales/bookings/answers'
import type { Asked } from '@/features/sales/bookings/questions'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { addDays, daysBetween, type Day } from '@/lib/base/day'
import type { Booking, Departure } from '@/payload-types'
import { chasedInstalments, type ChasedInstalment } from './instalments'

type Situation = {
  booking: Booking
  departure: Departure
  asked: Asked
  today: Day
  confirmedOn: Day
}

/** A reminder is sent between `from` and `until` days before its day. */
type Window = { from: number; until: number }

const isWithin = ({ from, until }: Window, today: Day, day: Day) =>
  daysBetween(today, day) <= from && daysBetween(today, day) >= until

/**
 * Timed from each instalment's due date. The windows do not overlap, so after downtime only the
 * latest is sent. The last instalment is the balance; the others get `forInstalment`.
 */
const paymentRules = [
  { name: 'balanceSoon', forInstalment: 'instalmentSoon', from: 7, until: 1 },
  { name: 'balanceDue', forInstalment: 'instalmentDue', from: 0, until: -1 },
  { name: 'balanceOverdue', forInstalment: 'instalmentOverdue', from: -2, until: -Infinity },
] as const

type Note = 'guide' | 'coordinator' | 'meetingPoint'

/** An emptied guide is stored as null. */
export function hasNote(departure: Departure, name: Note) {
  const note = departure[name]
  return Boolean(typeof note === 'string' ? note.trim() : note)
}

type TripRule = Window & {
  /** The reminder is not sent until this field of the departure is filled in. */
  needs: Note
}

/** Timed from the tour's first day. */
export const schedule = {
  guide: { from: 14, until: 0, needs: 'guide' },
  coordinator: { from: 7, until: 0, needs: 'coordinator' },
  pickup: { from: 2, until: 0, needs: 'meetingPoint' },
} satisfies Record<string, TripRule>

export const rules = Object.entries(schedule) as [keyof typeof schedule, TripRule][]

const WARN_DAYS_AHEAD = 7

const noteNames = {
  guide: 'preparation guide',
  coordinator: 'coordinator',
  meetingPoint: 'meeting point',
}

/** The names of the empty fields that a mail waits for, or soon will. */
export const notesAwaited = (departure: Departure, daysToGo: number) =>
  rules.flatMap(([, { needs, from }]) =>
    !hasNote(departure, needs) && daysToGo >= 0 && daysToGo <= from + WARN_DAYS_AHEAD
      ? noteNames[needs]
      : [],
  )

export type Reminder = {
  kind:
    | 'missingDetails'
    | keyof typeof schedule
    | (typeof paymentRules)[number]['name' | 'forInstalment']
  /** Stored in `remindersSent`. It holds the day, so a reminder is due again if that day moves. */
  mark: string
  instalment?: ChasedInstalment
}

// Noon two days before the start is 24 to 48 hours before a pickup, whether that is on the evening
// before or on the first morning.
const SENDING_HOUR = 12

/**
 * Reminders wait for noon in the departure's time zone, unless the booking was confirmed today or
 * the tour starts by tomorrow.
 */
export const isTimeToSend = ({ departure, today, confirmedOn }: Situation, localHour: number) =>
  localHour >= SENDING_HOUR || today === confirmedOn || daysBetween(today, departure.startDate) <= 1

function paymentReminders({ booking, departure, today, confirmedOn }: Situation): Reminder[] {
  // No reminder on the day of confirmation, since that mail states the schedule. Nor while the
  // booking needs attention: staff must look at a refund or dispute first.
  if (booking.needsAttention || today <= confirmedOn) return []
  return chasedInstalments(booking, today).flatMap((instalment) =>
    paymentRules
      .filter((window) => isWithin(window, today, instalment.dueDate))
      .map(({ name, forInstalment }) => ({
        kind: instalment.isLast ? name : forInstalment,
        mark: `${name} ${departure.id} ${instalment.dueDate}`,
        instalment,
      })),
  )
}

const tripReminders = ({ departure, today }: Situation): Reminder[] =>
  rules
    .filter(
      ([, { needs, ...window }]) =>
        isWithin(window, today, departure.startDate) && hasNote(departure, needs),
    )
    .map(([kind]) => ({ kind, mark: `${kind} ${departure.id} ${departure.startDate}` }))

const UNDATED_DETAILS_DAYS = 30

/** How many days before the tour we remind of an answer: a week before it is due, if it has a date. */
export const remindedFrom = ({ dueDays }: { dueDays?: number }) =>
  dueDays === undefined ? UNDATED_DETAILS_DAYS : dueDays + 7

/** One for each day on which answers fall due. After downtime only the latest is sent. */
function detailReminders({ booking, departure, asked, today, confirmedOn }: Situation): Reminder[] {
  const daysToGo = daysBetween(today, departure.startDate)
  const isTime = (each: { dueDays?: number }) => remindedFrom(each) >= daysToGo
  const hasHadTime = daysBetween(confirmedOn, today) >= 2 || daysToGo <= 7
  if (daysToGo < 1 || !hasHadTime || !missingOn(booking, asked).some(isTime)) return []
  const wanted = asked.questions.filter(({ isRequired }) => isRequired)
  const latest = Math.min(
    ...[...wanted, ...(asked.waiver ? [asked.waiver] : [])].filter(isTime).map(remindedFrom),
  )
  const day = addDays(departure.startDate, UNDATED_DETAILS_DAYS - latest)
  return [{ kind: 'missingDetails', mark: `missingDetails ${departure.id} ${day}` }]
}

/** The reminders that apply to a booking today, whether or not they have been sent. */
export function remindersFor(situation: Situation): Reminder[] {
  const { booking, departure, today } = situation
  if (
    booking.status !== 'confirmed' ||
    awaitsLink(booking) ||
    booking.cancellationRequest?.at ||
    departure.cancelledAt ||
    today > departure.startDate
  )
    return []
  return [
    ...paymentReminders(situation),
    ...detailReminders(situation),
    ...tripReminders(situation),
  ]
}
