import type { PayloadRequest } from 'payload'
import { filesById, listed } from '@/features/platform/files/read-file'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import type { Booking, Message, MessageCopy, StaffMessage } from '@/payload-types'
import { copiesWhere } from './copies'
import { fileIdsOf, notSentReasons, sendingTime, textOf, whyHeld, whyNotSent } from './rules'
import { departureOf } from './stored-message'

export const mailStates: Record<Message['status'], string> = {
  queued: 'Being mailed',
  sent: 'Mailed',
  failed: 'The mail failed',
  held: 'Waiting: mail is not set up',
  restored: 'Waiting: held after a restore',
  cancelled: 'Not mailed: no longer wanted',
}

/** What became of each copy, in words, by the copy's id. */
export async function statesOf({ payload }: PayloadRequest, copies: MessageCopy[]) {
  const mails = await modelOf(payload, 'messages')
    .find({ _id: { $in: copies.flatMap(({ mail }) => mail ?? []) } }, { status: 1 })
    .lean()
  function stateOf({ status, reason, mail }: MessageCopy) {
    if (status === 'scheduled') return 'Scheduled'
    if (status === 'due') return mailStates.queued
    if (reason) return `Not sent: ${notSentReasons[reason]}`
    if (!mail) return 'Not mailed: no address that takes mail'
    return mailStates[mails.find(({ _id }) => String(_id) === mail)?.status ?? 'sent']
  }
  return new Map(copies.map((copy) => [copy.id, stateOf(copy)]))
}

function nameOn(copy: MessageCopy, booking?: Booking) {
  if (!booking) return copy.name || copy.email || 'A booking from before the restore'
  return `${(formerPayerOf(booking, copy) ?? booking).name} (${booking.reference})`
}

async function describe(req: PayloadRequest, message: StaffMessage) {
  const copies = await copiesWhere(req, { message: { equals: message.id } })
  // A copy that was dropped earlier still has the text of that time.
  const worded = copies.filter(({ body }) => body)
  const source = message.body ? message : (worded.find(({ reason }) => !reason) ?? worded[0])
  if (!source) return undefined
  const departure = await departureOf(req, message)
  const bookings = await bookingsWhere(req, {
    id: { in: copies.flatMap(({ booking }) => idOf(booking) ?? []) },
  })
  const states = await statesOf(req, copies)
  const { id, audience, status, sendOn, closedAt, laterBookers, author, revision } = message
  return {
    ...{ id, audience, status, sendOn, closedAt, laterBookers, author, revision },
    ...textOf(source),
    files: (await filesById(req, fileIdsOf(source))).map(listed),
    departureId: departure?.id,
    time: sendingTime(departure),
    hold: whyHeld(message, departure),
    recipients: copies.map((copy) => {
      const booking = bookings.find(({ id }) => id === copy.booking)
      const reason = copy.status === 'scheduled' && whyNotSent(copy, message, booking)
      return {
        id: copy.id,
        key: copy.recipient,
        bookingId: booking?.id,
        name: nameOn(copy, booking),
        state: reason ? `Will not be sent: ${notSentReasons[reason]}` : states.get(copy.id),
        isLeftOut: Boolean(reason || copy.reason),
      }
    }),
  }
}

export type ListedMessage = NonNullable<Awaited<ReturnType<typeof describe>>>

/** For staff: each with its recipients. One whose text has been erased is left out. */
export async function listMessages(req: PayloadRequest, messages: StaffMessage[]) {
  const described = []
  for (const message of messages) described.push(await describe(req, message))
  return described.filter((each) => each !== undefined)
}
