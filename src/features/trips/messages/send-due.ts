import { createLocalReq, type Payload, type PayloadRequest, type Where } from 'payload'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { countedFilter, countedWhere } from '@/features/platform/trade-mode/rules'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import type { Booking, Departure, StaffMessage } from '@/payload-types'
import { copiesWhere } from './copies'
import { deliver } from './deliver'
import { messagesWhere } from './queries'
import { dueAt, recipientKey, whyHeld } from './rules'
import {
  departureOf,
  makeCopiesDue,
  markCancelled,
  saveMessage,
  withMessage,
} from './stored-message'

const isDue = (message: StaffMessage, departure?: Departure) =>
  message.status === 'scheduled' &&
  dueAt(message.sendOn ?? '', departure) <= now() &&
  !whyHeld(message, departure)

async function release(req: PayloadRequest, stored: StaffMessage) {
  if (!isDue(stored, await departureOf(req, stored))) return
  await withMessage(req, stored.id, async (message, departure) => {
    if (!isDue(message, departure)) return
    // Its departure has been deleted, or its text was lost with the site's secret.
    if (message.audience === 'departure' && !(departure && message.body))
      return void (await markCancelled(req, message))
    const sent = await saveMessage(req, message, { status: 'sent', closedAt: now().toISOString() })
    await makeCopiesDue(req, sent, departure)
  })
}

type Booked = Pick<Booking, 'reference' | 'formerHolders' | 'isImported' | 'linkSentAt'>

/** A raw read, because it is asked every few seconds. */
async function hasNewBookers({ payload }: PayloadRequest, { id, departure }: StaffMessage) {
  const had = await modelOf(payload, 'message-copies').distinct('recipient', { message: id })
  const bookings = await modelOf(payload, 'bookings')
    .find(
      { departure: idOf(departure), status: 'confirmed', ...countedFilter('bookings') },
      { reference: 1, formerHolders: 1, isImported: 1, linkSentAt: 1 },
    )
    .lean()
  return (bookings as unknown as Booked[]).some(
    (booking) => !awaitsLink(booking) && !had.includes(recipientKey(booking)),
  )
}

const goesToLaterBookers = (message: StaffMessage, departure?: Departure) =>
  message.laterBookers && message.body && !whyHeld(message, departure)

async function catchUp(req: PayloadRequest, stored: StaffMessage) {
  if (!(await hasNewBookers(req, stored))) return
  await withMessage(req, stored.id, async (message, departure) => {
    if (goesToLaterBookers(message, departure)) await makeCopiesDue(req, message, departure)
  })
}

/** The sent messages that later bookers of a coming departure get, oldest first. */
export async function forLaterBookers(req: PayloadRequest) {
  const open = { status: 'sent', laterBookers: true } as const
  if (!(await modelOf(req.payload, 'staff-messages').exists(open))) return []
  return messagesWhere(req, {
    status: { equals: 'sent' },
    laterBookers: { equals: true },
    departure: { in: (await comingDepartures(req)).map(({ id }) => id) },
  })
}

/** Sends the messages whose day has come, and the earlier ones to later bookers. */
export async function sendDueMessages(payload: Payload) {
  const req = await createLocalReq({}, payload)
  // An error on one record must not block the others.
  async function each<Item extends { id: string }>(
    items: Item[],
    work: (item: Item) => Promise<unknown>,
  ) {
    for (const item of items)
      await work(item).catch((err: unknown) =>
        payload.logger.error({ err, record: item.id }, 'A message from staff could not be sent'),
      )
  }
  // One extra day covers every time zone.
  const soon: Where = { sendOn: { less_than_equal: addDays(dayIn('UTC', now()), 1) } }
  const scheduled = await messagesWhere(req, { status: { equals: 'scheduled' }, ...soon })
  await each(await forLaterBookers(req), (message) => catchUp(req, message))
  await each(scheduled, (message) => release(req, message))
  const due = await copiesWhere(req, {
    status: { equals: 'due' },
    ...countedWhere('message-copies'),
  })
  await each(due, (copy) => deliver(req, copy, { mayRepeat: true }))
}
