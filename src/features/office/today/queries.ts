import type { PayloadRequest, Where } from 'payload'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { localDay } from '@/features/catalog/departures/rules'
import { seatsByKind } from '@/features/catalog/seats/rules'
import { seatMaps, viewNow } from '@/features/catalog/seats/seat-maps'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { linksToSend } from '@/features/sales/booking-files/tasks'
import { alertsOf, alertTextOn } from '@/features/sales/bookings/alerts'
import { bookingsWhere, salesOn } from '@/features/sales/bookings/queries'
import { firstPaymentDue, HOLDING, isUnseenLapse } from '@/features/sales/bookings/rules'
import { notesAwaited } from '@/features/sales/reminders/schedule'
import { dueByCents, statementOf } from '@/features/sales/statement/statement'
import { partiesToContact } from '@/features/sales/waiting-list/tasks'
import { now } from '@/lib/base/clock'
import { addDays, daysBetween, formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Departure } from '@/payload-types'
import { missingDetails } from './detail-tasks'
import { smallGroups, unansweredDates } from './departure-tasks'
import { invoiceTasks } from './invoice-tasks'
import { changesAsked } from './quote-tasks'
import { heldMessages } from './message-tasks'
import { refundTasks } from './refund-tasks'
import { newReviews } from './review-tasks'
import { failedScheduleTasks } from './schedule-tasks'
import {
  adminPath,
  bookingTasks,
  formatDistance,
  oldestTasks,
  taskList,
  type Task,
} from './task-list'

const HELD_BY_STAFF: Where[] = [{ enteredBy: { exists: true } }, { heldByStaff: { equals: true } }]

const daysToGo = (departure: Departure) =>
  daysBetween(localDay(departure, now()), departure.startDate)

function blockedMail(departure: Departure): Task[] {
  const empty = notesAwaited(departure, daysToGo(departure))
  const detail = `No ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(empty)} yet`
  return empty.length
    ? [{ title: departure.name ?? '', detail, href: adminPath('departures', departure.id) }]
    : []
}

function describeOverdue(booking: Booking) {
  const cents = dueByCents(statementOf(booking), addDays(operatorDay(), -1))
  return `${formatEuros(cents)} since ${formatDay(booking.nextDueDate ?? '')}`
}

const describeLapse = ({ groupSize, holdUntil }: Booking) =>
  `The hold on ${count(groupSize, 'seat')} ended${holdUntil ? ` ${formatDistance(holdUntil)} ago` : ''}`

/** The tasks that need staff attention, most urgent first, and the coming departures. */
export async function today(req: PayloadRequest) {
  const departures = await comingDepartures(req)
  const ids = departures.map(({ id }) => id)
  const sales = await salesOn(req, ids)
  const booked = departures.filter(({ id }) => sales.has(id))
  const overdue = await bookingsWhere(req, {
    status: { equals: 'confirmed' },
    dueCents: { greater_than: 0 },
    nextDueDate: { less_than: operatorDay() },
  })
  const awaited = await bookingsWhere(req, {
    status: { in: ['awaiting-transfer', 'held'] },
    holdUntil: { greater_than: now() },
    or: [{ status: { equals: 'awaiting-transfer' } }, ...HELD_BY_STAFF],
  })
  const lapsed = (
    await bookingsWhere(req, { status: { in: ['expired', ...HOLDING] }, or: HELD_BY_STAFF })
  ).filter((booking) => isUnseenLapse(booking, now()))

  const lists = [
    bookingTasks(
      'Disputes and payments to look at',
      await bookingsWhere(req, { needsAttention: { equals: true } }),
      (booking) =>
        alertsOf(booking)
          .map((alert) => alertTextOn(booking, alert))
          .at(-1) ?? '',
    ),
    ...(await refundTasks(req)),
    await smallGroups(req, departures, sales),
    await unansweredDates(req, ids),
    await oldestTasks(
      req,
      'Unanswered inquiries',
      'inquiries',
      ['new'],
      ({ name, createdAt, source }) => ({
        title: name,
        detail: [`Waiting ${formatDistance(createdAt)}`, source].filter(Boolean).join(' · '),
      }),
      countedWhere('inquiries'),
    ),
    await changesAsked(req),
    bookingTasks('Overdue balances', overdue, describeOverdue),
    bookingTasks('Holds not paid in time', lapsed, describeLapse),
    bookingTasks(
      'Awaited transfers and payments',
      awaited,
      (booking) =>
        `${formatEuros(firstPaymentDue(booking))}, held for ${formatDistance(booking.holdUntil ?? '')} more`,
    ),
    taskList('Waiting parties to contact', await partiesToContact(req, ids)),
    await oldestTasks(
      req,
      'Expiring offers',
      'waiting-list',
      ['offered'],
      ({ name, offerUntil }) => ({
        title: name,
        detail: `Ends in ${formatDistance(offerUntil ?? '')}`,
      }),
      { ...countedWhere('waiting-list'), offerUnseen: { not_equals: true } },
    ),
    await failedScheduleTasks(req.payload),
    await newReviews(req),
    await invoiceTasks(req, ids),
    taskList('Imported bookings without their link', await linksToSend(req, booked)),
    await heldMessages(req),
    taskList('Mail that waits for you', booked.flatMap(blockedMail)),
    await missingDetails(req, booked),
    {
      ...(await oldestTasks(req, 'Failed mail', 'messages', ['failed'], ({ subject, to }) => ({
        title: subject,
        detail: `To ${to}`,
      }))),
      canResend: true,
    },
  ]

  const maps = await seatMaps(req.payload)
    .find({ _id: { $in: ids } })
    .toArray()
  return {
    lists: lists.filter(({ total }) => total > 0),
    departures: departures.flatMap((departure) => {
      const seats = maps.find(({ _id }) => _id === departure.id)
      return seats
        ? {
            departure,
            ...seatsByKind(seats, viewNow()),
            paidCents: sales.get(departure.id)?.paidCents ?? 0,
            dueCents: sales.get(departure.id)?.dueCents ?? 0,
          }
        : []
    }),
  }
}
