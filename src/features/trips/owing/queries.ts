import type { PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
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

const lastRemindedOn = ({ remindersSent }: Booking) =>
  remindersSent?.findLast((mark) => mark.startsWith(MARK))?.slice(MARK.length)

function whyNotRemind(booking: Booking, today: Day) {
  if (booking.mode === 'demo') return 'Demo bookings get no mail'
  if (!booking.email) return 'No email address'
  if (awaitsLink(booking)) return 'Send the private link first'
  if (booking.cancellationRequest?.at) return 'Has asked to cancel'
  return lastRemindedOn(booking) === today ? 'Reminded today' : undefined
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
    remindedOn: lastRemindedOn(booking),
    whyNot: whyNotRemind(booking, today),
  }
}

export type Owed = Awaited<ReturnType<typeof owedOn>>

export const canBeReminded = ({ asks, whyNot }: Owed) => asks.length > 0 && !whyNot
