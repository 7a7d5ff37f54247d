import type { CollectionSlug, DataFromCollectionSlug, PayloadRequest, Where } from 'payload'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { localDay } from '@/features/catalog/departures/rules'
import { seatsByKind } from '@/features/catalog/seats/rules'
import { seatMaps, viewNow } from '@/features/catalog/seats/seat-maps'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { linksToSend } from '@/features/sales/booking-files/tasks'
import { alertsOf, alertTextOn } from '@/features/sales/bookings/alerts'
import { bookingsWhere, confirmedOn } from '@/features/sales/bookings/queries'
import { firstPaymentDue, HOLDING, isUnseenLapse } from '@/features/sales/bookings/rules'
import { lacksDetails, missingFrom, travellersOf } from '@/features/sales/bookings/travellers'
import { payerName } from '@/features/sales/ledger/payers'
import { rules } from '@/features/sales/reminders/schedule'
import { dueByCents, statementOf } from '@/features/sales/statement/statement'
import { partiesToContact } from '@/features/sales/waiting-list/tasks'
import { HOUR_MS, now } from '@/lib/base/clock'
import { addDays, daysBetween, formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { idOf, loaded } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Departure, Refund } from '@/payload-types'

export type Task = { title: string; detail: string; href: string }
export type TaskList = {
  heading: string
  total: number
  tasks: Task[]
  all?: string
  canResend?: boolean
}

const MAX_SHOWN = 8
const DETAILS_FROM_DAYS = 45
const WARN_DAYS_AHEAD = 7

const HELD_BY_STAFF: Where[] = [{ enteredBy: { exists: true } }, { heldByStaff: { equals: true } }]

const adminPath = (collection: CollectionSlug, id: string) =>
  `/admin/collections/${collection}/${id}`

function formatDistance(instant: string) {
  const hours = Math.abs(now().getTime() - Date.parse(instant)) / HOUR_MS
  if (hours < 1) return 'under an hour'
  return hours < 48 ? count(Math.floor(hours), 'hour') : count(Math.floor(hours / 24), 'day')
}

const taskList = (heading: string, tasks: Task[]): TaskList => ({
  heading,
  tasks,
  total: tasks.length,
})

const bookingTasks = (heading: string, bookings: Booking[], detail: (booking: Booking) => string) =>
  taskList(
    heading,
    bookings.map((booking) => ({
      title: `${booking.name} (${booking.reference})`,
      detail: detail(booking),
      href: adminPath('bookings', booking.id),
    })),
  )

/** For lists that can have hundreds of entries: the oldest few, and a link to the rest. */
async function oldestTasks<Slug extends CollectionSlug>(
  req: PayloadRequest,
  heading: string,
  collection: Slug,
  status: string[],
  task: (record: DataFromCollectionSlug<Slug>) => Partial<Task>,
  extraWhere: Where = {},
): Promise<TaskList> {
  const { docs, totalDocs } = await req.payload.find({
    collection,
    where: { ...extraWhere, status: { in: status } },
    sort: 'createdAt',
    limit: MAX_SHOWN,
    depth: Number(collection === 'refunds'),
  })
  const filter = status
    .map((value, index) => `where[or][${index}][and][0][status][equals]=${value}`)
    .join('&')
  const tasks = (docs as DataFromCollectionSlug<Slug>[]).map((record) => ({
    title: '',
    detail: '',
    href: adminPath(collection, String(record.id)),
    ...task(record),
  }))
  return { heading, tasks, total: totalDocs, all: `/admin/collections/${collection}?${filter}` }
}

const daysToGo = (departure: Departure) =>
  daysBetween(localDay(departure, now()), departure.startDate)

const fieldNames = {
  guide: 'preparation guide',
  coordinator: 'coordinator',
  meetingPoint: 'meeting point',
}

function blockedMail(departure: Departure): Task[] {
  const empty = rules.flatMap(([, { needs, from }]) =>
    needs && !departure[needs]?.trim() && daysToGo(departure) <= from + WARN_DAYS_AHEAD
      ? fieldNames[needs]
      : [],
  )
  const detail = `No ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(empty)} yet`
  return empty.length && daysToGo(departure) >= 0
    ? [{ title: departure.name ?? '', detail, href: adminPath('departures', departure.id) }]
    : []
}

function describeOverdue(booking: Booking) {
  const cents = dueByCents(statementOf(booking), addDays(operatorDay(), -1))
  return `${formatEuros(cents)} since ${formatDay(booking.nextDueDate ?? '')}`
}

const describeLapse = ({ groupSize, holdUntil }: Booking) =>
  `The hold on ${count(groupSize, 'seat')} ended${holdUntil ? ` ${formatDistance(holdUntil)} ago` : ''}`

function owedRefundTask(refund: Refund): Task {
  const booking = loaded(refund.booking)
  return {
    title: `${formatEuros(refund.amountCents)} owed to ${booking && payerName(booking, refund)}`,
    detail: refund.error ?? 'It came by transfer or in cash, so it goes back by hand',
    href: adminPath('bookings', idOf(refund.booking)),
  }
}

/** The tasks that need staff attention, most urgent first, and the coming departures. */
export async function today(req: PayloadRequest) {
  const departures = await comingDepartures(req)
  const confirmed = await confirmedOn(
    req,
    departures.map(({ id }) => id),
  )
  const bookingsOn = ({ id }: Departure) => confirmed.filter(({ departure }) => departure === id)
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
    bookingTasks(
      'Requests to cancel',
      await bookingsWhere(req, { 'cancellationRequest.at': { exists: true } }),
      ({ cancellationRequest: request }) =>
        `Asked ${formatDistance(request?.at ?? '')} ago, ${formatEuros(request?.refundCents ?? 0)} back`,
    ),
    bookingTasks(
      'Refunds for the owner to approve',
      await bookingsWhere(req, { proposedRefundCents: { greater_than: 0 } }),
      ({ proposedRefundCents }) => formatEuros(proposedRefundCents ?? 0),
    ),
    await oldestTasks(
      req,
      'Failed refunds, and refunds to pay by hand',
      'refunds',
      ['failed', 'owed'],
      owedRefundTask,
      countedWhere('refunds'),
    ),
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
    bookingTasks('Overdue balances', overdue, describeOverdue),
    bookingTasks('Lapsed holds', lapsed, describeLapse),
    bookingTasks(
      'Awaited transfers and payments',
      awaited,
      (booking) =>
        `${formatEuros(firstPaymentDue(booking))}, held for ${formatDistance(booking.holdUntil ?? '')} more`,
    ),
    taskList(
      'Waiting parties to contact',
      await partiesToContact(
        req,
        departures.map(({ id }) => id),
      ),
    ),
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
    taskList('Imported bookings without their link', linksToSend(departures, bookingsOn)),
    taskList(
      'Mail that waits for you',
      departures.filter((departure) => bookingsOn(departure).length).flatMap(blockedMail),
    ),
    bookingTasks(
      'Missing details',
      departures
        .filter((departure) => daysToGo(departure) <= DETAILS_FROM_DAYS)
        .flatMap(bookingsOn)
        .filter(lacksDetails),
      (booking) =>
        count(travellersOf(booking).filter((each) => missingFrom(each).length).length, 'traveller'),
    ),
    {
      ...(await oldestTasks(req, 'Failed mail', 'messages', ['failed'], ({ subject, to }) => ({
        title: subject,
        detail: `To ${to}`,
      }))),
      canResend: true,
    },
  ]

  const maps = await seatMaps(req.payload)
    .find({ _id: { $in: departures.map(({ id }) => id) } })
    .toArray()
  const sum = (bookings: Booking[], field: 'paidCents' | 'dueCents') =>
    bookings.reduce((total, booking) => total + (booking[field] ?? 0), 0)
  return {
    lists: lists.filter(({ total }) => total > 0),
    departures: departures.flatMap((departure) => {
      const seats = maps.find(({ _id }) => _id === departure.id)
      return seats
        ? {
            departure,
            ...seatsByKind(seats, viewNow()),
            paidCents: sum(bookingsOn(departure), 'paidCents'),
            dueCents: sum(bookingsOn(departure), 'dueCents'),
          }
        : []
    }),
  }
}
