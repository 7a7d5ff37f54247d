import { unwantedPayments, type UnwantedPayment } from '@/features/platform/mail/templates/refunds'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import type { Schedule } from '@/features/sales/statement/schedule'
import { formatDay } from '@/lib/base/day'
import { formatEuros as euros } from '@/lib/base/money'
import { formatInstant } from '@/lib/base/time-zone'
import { count, withAnd } from '@/lib/base/words'
import { env } from '@/lib/env'
import type { Booking, Payment } from '@/payload-types'

type Amount = { cents: number }
type AmountAndReason = Amount & { reason: string }
type Entry = Amount & Pick<Payment, 'kind' | 'provider'> & { at: string }

type Lines = (Amount & { label: string })[]

const listed = (lines: Lines) =>
  withAnd(lines.map(({ label, cents }) => `${label} (${euros(cents)})`))

const pending = {
  subject: 'A payment waits for you at PayPal',
  text: ({ cents, reason }: AmountAndReason) =>
    `A payment of ${euros(cents)} is pending. ${reason}`,
}

const oldNote = { subject: 'A booking needs a look', text: ({ text }: { text: string }) => text }

const paidButCancelled = ({ cents }: Amount) =>
  `${euros(cents)} was paid, and the booking is cancelled. Refund it, unless the statement shows it going back.`

const FOUND_REFUND = 'A refund was found after the restore'
const CHANGED_AFTER_BACKUP = 'A booking was changed after the backup'

/**
 * Every alert that staff can get about a booking. A booking stores the code and the values, so the
 * wording is free to change. To rename a code or a value, write a migration.
 */
const alertTypes = {
  overpaid: {
    subject: 'A booking is overpaid',
    text: ({ cents }: Amount) => `${euros(cents)} more than the price has been paid.`,
  },
  'lapsed-with-money': {
    subject: 'A hold has lapsed with money on it',
    endsWhenCancelled: true,
    onceCancelled: paidButCancelled,
    endsWhenConfirmed: true,
    text: ({ cents }: Amount) =>
      `The seats are no longer held, and ${euros(cents)} is paid. Confirm the seats, or send it back.`,
  },
  'late-transfer': {
    subject: 'A transfer came late',
    endsWhenCancelled: true,
    onceCancelled: paidButCancelled,
    text: ({ cents }: Amount) =>
      `A transfer of ${euros(cents)} came when the seats were no longer held. Confirm the seats, or send it back.`,
  },
  'short-transfer': {
    subject: 'A transfer falls short',
    endsWhenCancelled: true,
    onceCancelled: paidButCancelled,
    endsWhenConfirmed: true,
    text: (values: Amount & { askedCents: number; missingCents: number }) =>
      `A transfer of ${euros(values.cents)} leaves less paid than the ${euros(values.askedCents)} due on booking. The traveller’s page asks for the other ${euros(values.missingCents)}: tell them, or confirm the seats as they are.`,
  },
  'payment-mismatch': {
    subject: 'A payment does not match',
    onceCancelled: () =>
      'A payment did not match the booking, which is now cancelled. Check at the provider that it has gone back.',
    text: ({ cents, currency, askedCents }: Amount & { currency: string; askedCents: number }) => {
      const paid = currency === 'eur' ? euros(cents) : `${cents / 100} ${currency.toUpperCase()}`
      return `A payment of ${paid} does not match the booking, for which ${euros(askedCents)} was asked, or was taken back at once. It is recorded and has confirmed nothing. Confirm the seats or refund it.`
    },
  },
  'payment-not-returned': {
    subject: 'A payment needs a look',
    text: ({ outcome }: { outcome: UnwantedPayment }) =>
      `${unwantedPayments[outcome].reason} The payment is disputed or already returned, so it was not refunded automatically.`,
  },
  'gone-to-others': {
    subject: 'A booking has lost an extra or a discount',
    endsWhenCancelled: true,
    text: ({ labels }: { labels: string[] }) =>
      `While its seats were not held, others took the last of this: ${withAnd(labels)}. It is off the booking, and the seats stand. Tell the traveller.`,
  },
  'first-payment-pending': { ...pending, endsWhenConfirmed: true },
  'later-payment-pending': pending,

  'dispute-opened': {
    subject: 'A payment is disputed',
    text: () => 'The payer has disputed a payment. Answer the dispute in the provider’s dashboard.',
  },
  'dispute-withdrawn': {
    subject: 'Disputed money was withdrawn',
    text: ({ cents }: Amount) => `The provider has taken back the disputed ${euros(cents)}.`,
  },
  'dispute-won': {
    subject: 'A dispute was won',
    text: ({ cents }: Amount) => `The disputed ${euros(cents)} is back with you.`,
  },

  'refund-not-sent': {
    subject: 'A refund was not sent',
    text: ({ cents, reason }: AmountAndReason) =>
      `A refund of ${euros(cents)} was not sent, and is still owed. ${reason}`,
  },
  'refund-failed': {
    subject: 'A refund failed',
    text: ({ cents }: Amount) =>
      `A refund of ${euros(cents)} failed, and the money is back with you.`,
  },
  'refund-at-provider': {
    subject: 'A refund was made at the provider',
    text: ({ cents }: Amount) =>
      `${euros(cents)} was refunded in the provider’s dashboard. The booking has not changed.`,
  },
  'refund-lowered': {
    subject: 'A correction has lowered a refund',
    text: ({ cents, formerCents }: Amount & { formerCents: number }) =>
      `After a correction, ${euros(cents)} is to go back instead of ${euros(formerCents)}. Once the right payment is recorded, see what refund is due, and tell the traveller.`,
  },
  'resolution-failed': {
    subject: 'A booking could not be moved or refunded',
    endsWhenCancelled: true,
    onceCancelled: () =>
      'Its departure is cancelled, and the booking has since been cancelled too.',
    text: ({ choice, reason }: { choice: 'refund' | 'move'; reason: string }) =>
      `Its departure is cancelled, and the ${choice} failed: ${reason} Move it or cancel it by hand.`,
  },

  'restore-refund-matched': {
    subject: FOUND_REFUND,
    text: ({ cents }: Amount) =>
      `A refund of ${euros(cents)} was made after the backup. It is taken off the refund that was waiting. Check whether any rest is still due.`,
  },
  'restore-refund-unexplained': {
    subject: FOUND_REFUND,
    text: ({ cents, unexplainedCents }: Amount & { unexplainedCents: number }) =>
      `A refund of ${euros(cents)} was made after the backup. The archive has no reason for ${euros(unexplainedCents)} of it. If it was for a cancellation or a move, make that change again: this money is taken off its refund.`,
  },
  'restore-payment-differs': {
    subject: CHANGED_AFTER_BACKUP,
    text: ({ seats, sameDeparture }: { seats: number; sameDeparture: boolean }) =>
      `A payment made after the backup was for ${count(seats, 'seat')} on ${sameDeparture ? 'this' : 'another'} departure, so the booking had been changed. Make that change again.`,
  },
  'restore-lost-entry': {
    subject: CHANGED_AFTER_BACKUP,
    text: ({ kind, provider, cents, at }: Entry) => {
      const isRefund = kind === 'refund'
      const when = formatInstant(new Date(at), env().TIME_ZONE)
      const what = `${entryKinds[kind]} of ${euros(isRefund ? -cents : cents)} (${paymentMethods[provider]}, ${when})`
      return `The restore took this out of the ledger: ${what}. Record it again${isRefund ? ', and do not pay it a second time' : ''}.`
    },
  },
  'restore-lost-cancellation': {
    subject: CHANGED_AFTER_BACKUP,
    text: ({ isInBackup }: { isInBackup: boolean }) =>
      `It was cancelled after the backup.${isInBackup ? ' Cancel it again.' : ''}`,
  },
  'restore-lost-change': {
    subject: CHANGED_AFTER_BACKUP,
    text: ({ travellers, departure }: { travellers: number; departure: string | null }) =>
      `After the backup it was changed to ${count(travellers, 'traveller')} on ${departure ?? 'a departure that the backup lacks'}. Make that change again.`,
  },
  'restore-lost-lines': {
    subject: CHANGED_AFTER_BACKUP,
    text: ({ added, removed }: { added: Lines; removed: Lines }) =>
      [
        ...(added.length ? [`Added after the backup: ${listed(added)}.`] : []),
        ...(removed.length ? [`Taken off after the backup: ${listed(removed)}.`] : []),
        'Make that change again.',
      ].join(' '),
  },
  'restore-lost-schedule': {
    subject: CHANGED_AFTER_BACKUP,
    text: ({ schedule }: { schedule: Schedule }) =>
      `After the backup its payments were changed to ${withAnd(schedule.map(({ dueDate, amountCents }) => `${euros(amountCents)} by ${formatDay(dueDate)}`))}. Check its due dates.`,
  },
  'restore-lost-hold': {
    subject: CHANGED_AFTER_BACKUP,
    endsWhenConfirmed: true,
    text: ({ until }: { until: string }) =>
      `After the backup its seats were held until ${formatInstant(new Date(until), env().TIME_ZONE)}. Extend the hold again.`,
  },
  'restore-lost-seat-hand-over': {
    subject: CHANGED_AFTER_BACKUP,
    text: ({ seats }: { seats: number }) =>
      `After the backup ${count(seats, 'seat was', 'seats were')} handed over, and the restore has brought the earlier traveller back. Ask whoever booked, and hand it over again.`,
  },
  'restore-kept-hand-over': {
    subject: CHANGED_AFTER_BACKUP,
    text: () =>
      'It was handed over after the backup, and stays with its new holder. Ask them to fill in the travellers’ details again.',
  },

  // Sentences that an earlier version stored, and for which the migration knew no code.
  'old-note': oldNote,
  'old-note-until-confirmed': { ...oldNote, endsWhenConfirmed: true },
}

type Types = typeof alertTypes
type ValuesOf<Text> = Text extends (values: infer Values) => string ? Values : never

export type Alert = {
  [Code in keyof Types]: { code: Code } & ValuesOf<Types[Code]['text']>
}[keyof Types]

type AlertType = {
  subject: string
  text: (alert: Alert) => string
  /** Replaces a text that asks for something that a cancelled booking does not allow. */
  onceCancelled?: (alert: Alert) => string
  endsWhenConfirmed?: boolean
  /** Cancelling settles it, because that works out a refund from all that was paid. */
  endsWhenCancelled?: boolean
}

const typeOf = ({ code }: Alert) => alertTypes[code] as AlertType

export const alertsOf = ({ alerts }: Pick<Booking, 'alerts'>) => (alerts ?? []) as Alert[]

export const endsWhenConfirmed = (alert: Alert) => Boolean(typeOf(alert).endsWhenConfirmed)

export const endsWhenCancelled = (alert: Alert) => Boolean(typeOf(alert).endsWhenCancelled)

export const alertSubject = (alert: Alert) => typeOf(alert).subject

export function alertText(alert: Alert) {
  const text = typeOf(alert).text(alert)
  return endsWhenConfirmed(alert)
    ? `${text} This note goes by itself if the booking is confirmed.`
    : text
}

/** An alert as it reads on a booking in its present state. */
export function alertTextOn({ status }: Pick<Booking, 'status'>, alert: Alert) {
  const { text, onceCancelled = text } = typeOf(alert)
  return status === 'cancelled' ? onceCancelled(alert) : alertText(alert)
}

/** The changes that give a booking these alerts. The other two fields are copies for lists, filters and the API. */
export const withAlerts = (alerts: Alert[], booking?: Pick<Booking, 'status'>) => ({
  alerts,
  needsAttention: alerts.length > 0,
  attention: alerts.map((alert) => (booking ? alertTextOn(booking, alert) : alertText(alert))),
})
