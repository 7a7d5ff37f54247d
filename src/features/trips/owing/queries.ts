import type { PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { catalogue } from '@/features/platform/mail/catalogue'
import { missingRows } from '@/features/sales/bookings/answers'
import type { Asked } from '@/features/sales/bookings/questions'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { nextPayment, statementOf } from '@/features/sales/statement/statement'
import { stillMissing } from '@/features/trips/questions/still-missing'
import { now } from '@/lib/base/clock'
import { daysBetween, formatDay, type Day } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import type { Booking, Departure } from '@/payload-types'

/** As early as the first reminder that sends itself. */
const ASK_DAYS_AHEAD = 7

const MARK = 'owed '

/** Stored in `remindersSent`, so that a booking is reminded once a day at most. */
export const markFor = (day: Day) => MARK + day

/** A reminder does not count if its mail was dropped or has failed. */
async function lastReminder(req: PayloadRequest, booking: Booking, departure: Departure) {
  const day = booking.remindersSent?.findLast((mark) => mark.startsWith(MARK))?.slice(MARK.length)
  if (!day) return {}
  const { docs } = await req.payload.find({
    collection: 'messages',
    where: { cause: { equals: booking.id }, kind: { equals: catalogue.stillOwed.kind } },
    select: { status: true, queuedAt: true },
    sort: '-id',
    limit: 1,
    pagination: false,
    req,
  })
  // A restore can bring a later mark without its mail.
  const isUnsent = docs.some(
    ({ status, queuedAt }) =>
      ['cancelled', 'failed'].includes(status) && localDay(departure, new Date(queuedAt)) >= day,
  )
  return isUnsent ? { isUnsent } : { day }
}

function whyNotRemind(booking: Booking, isRemindedToday: boolean) {
  if (booking.mode === 'demo') return 'Demo bookings get no mail'
  if (!booking.email) return 'No email address'
  if (awaitsLink(booking)) return 'Send the private link first'
  if (booking.cancellationRequest?.at) return 'Has asked to cancel'
  return isRemindedToday ? 'Reminded today' : undefined
}

async function moneyOwed(req: PayloadRequest, booking: Booking, today: Day) {
  const next = nextPayment(statementOf(booking), today)
  if (!next) return undefined
  const isOnItsWay = (await attemptsOf(req, booking.id)).some(
    ({ status }) => status === 'processing',
  )
  const isLate = next.dueDate < today
  return {
    words: `${formatEuros(next.amountCents)} ${isLate ? 'since' : 'by'} ${formatDay(next.dueDate)}`,
    isLate,
    isOnItsWay,
    // Staff must first look at a refund or a dispute.
    isAskedFor:
      !isOnItsWay && !booking.needsAttention && daysBetween(today, next.dueDate) <= ASK_DAYS_AHEAD,
  }
}

/** What a confirmed booking still owes, and what a reminder would ask it for. */
export async function owedOn(
  req: PayloadRequest,
  booking: Booking,
  departure: Departure,
  asked: Asked,
) {
  const today = localDay(departure, now())
  const money = await moneyOwed(req, booking, today)
  const reminder = await lastReminder(req, booking, departure)
  // Answers are erased after the tour, and a waiver that changes then is not asked of its travellers.
  const isOver = today > departure.endDate
  const asks: [label: string, what: string][] = [
    ...(money?.isAskedFor ? [['To pay', money.words] as [string, string]] : []),
    ...(isOver ? [] : missingRows(booking, asked)),
  ]
  return {
    booking,
    money,
    ...stillMissing(booking, asked),
    isOver,
    hasWaiver: !isOver && Boolean(asked.waiver),
    asks,
    remindedOn: reminder.day,
    isReminderUnsent: Boolean(reminder.isUnsent),
    whyNot: whyNotRemind(booking, reminder.day === today),
  }
}

export type Owed = Awaited<ReturnType<typeof owedOn>>

export const canBeReminded = ({ asks, whyNot }: Owed) => asks.length > 0 && !whyNot
