import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { now } from '@/lib/base/clock'
import { addDays, type Day } from '@/lib/base/day'
import { dayIn, instantAt, zoneName } from '@/lib/base/time-zone'
import { idOf } from '@/lib/cms/relation'
import { env } from '@/lib/env'
import { DEFAULT_TIME_ZONE } from '@/features/catalog/departures/rules'
import type { Booking, Departure, MessageCopy, StaffMessage } from '@/payload-types'

const SENDING_TIME = '09:00'

/** “See you tomorrow” must not go a week late, after the site has been down. */
const MAX_DAYS_LATE = 2

export const zoneOf = (departure?: Departure) =>
  departure ? departure.timeZone || DEFAULT_TIME_ZONE : env().TIME_ZONE

export const sendingTime = (departure?: Departure) =>
  `${SENDING_TIME} ${zoneName(zoneOf(departure))}`

export const dueAt = (day: Day, departure?: Departure) =>
  instantAt(zoneOf(departure), `${day}T${SENDING_TIME}`)

/** What a message may say about its departure, and can become untrue. */
export const stampOf = (departure?: Departure) =>
  departure
    ? [departure.startDate, departure.endDate, departure.cancelledAt && 'cancelled']
        .filter(Boolean)
        .join(' ')
    : null

/** Why a scheduled message, or one for later bookers, waits until staff have read it again. */
export function whyHeld(message: StaffMessage, departure?: Departure) {
  const { status, sendOn, laterBookers, isInDoubt, writtenFor } = message
  if (status === 'cancelled' || (status === 'sent' && !laterBookers)) return undefined
  if (isInDoubt)
    return 'The site has been restored from a backup. It may have gone already, or lost an attachment.'
  if (departure && writtenFor !== stampOf(departure))
    return departure.cancelledAt
      ? 'The departure has been cancelled since it was written.'
      : 'The dates have changed since it was written.'
  const today = dayIn(zoneOf(departure), now())
  if (status === 'scheduled' && sendOn && today > addDays(sendOn, MAX_DAYS_LATE))
    return 'Its day has passed.'
}

/**
 * Names a booking's present holder. It goes by the reference, because a booking that is entered
 * again after a restore keeps that, and gets a new id.
 */
export const recipientKey = (booking: Pick<Booking, 'reference' | 'formerHolders'>) =>
  `${booking.reference} ${formerHoldersOf(booking).length}`

export const notSentReasons = {
  withdrawn: 'the message was cancelled',
  erased: 'its text has been erased',
  'handed-over': 'the booking was handed over',
  moved: 'the booking was moved',
  cancelled: 'the booking was cancelled',
  readdressed: 'the address is no longer theirs',
}

export type NotSentReason = keyof typeof notSentReasons

/** What has happened since it was written, that stops a copy from going. */
export function whyNotSent(
  copy: MessageCopy,
  message: StaffMessage,
  booking?: Booking,
): NotSentReason | undefined {
  if (!copy.body || !(booking ?? copy.email)) return 'erased'
  if (!booking) return undefined
  if (copy.recipient !== recipientKey(booking)) return 'handed-over'
  if (idOf(booking.departure) !== idOf(message.departure)) return 'moved'
  if (booking.status === 'cancelled' && !copy.wasCancelled) return 'cancelled'
}

export type Text = { subject: string; body: string }

/** The one placeholder. Other braces stay as they were typed. */
export const withName = ({ subject, body }: Text, name: string | null | undefined): Text => {
  const fill = (text: string) => text.replaceAll('{name}', () => name || 'traveller')
  return { subject: fill(subject), body: fill(body) }
}

export const textOf = ({ subject, body }: Pick<MessageCopy, 'subject' | 'body'>): Text => ({
  subject: subject ?? '',
  body: body ?? '',
})

export const fileIdsOf = ({ files }: Pick<MessageCopy, 'files'>) =>
  (files ?? []).map((file) => idOf(file))
