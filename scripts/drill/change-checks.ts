import { sumOf } from '@/lib/base/money'
import type { Check } from './check'
import type { Evidence } from './evidence'

type Parts = { amountCents: number }[]

const bookingOf = ({ bookings }: Evidence, bookingId?: string) =>
  bookings.find(({ id }) => id === bookingId)

export const acknowledgedAmendments = ({ changes }: Evidence) =>
  changes.amendments.filter(({ state }) => state === 'acknowledged')

export const statementsAddUp: Check = {
  claim: "Each booking's lines, schedule, refunds and ledger add up to what it owes",
  problems: ({ bookings, ledger, refunds }) =>
    bookings.flatMap((booking) => {
      const { id, status, priceCents, paidCents, dueCents, proposedRefundCents } = booking
      const schedule = booking.schedule as Parts
      const paid = sumOf(ledger.filter((entry) => entry.booking === id))
      const promised = refunds.filter((each) => each.booking === id && each.status !== 'done')
      const refunding = sumOf(promised) + (proposedRefundCents ?? 0)
      const due = status === 'expired' ? 0 : sumOf(booking.lines as Parts) - paid + refunding
      const scheduled = sumOf(schedule.filter(({ amountCents }) => amountCents > 0))
      const stored = `${priceCents} to pay, ${paidCents} paid and ${dueCents} due`
      const worked = `${scheduled} to pay, ${paid} paid and ${due} due`
      return stored === worked ? [] : `Booking ${id} says ${stored}, its parts ${worked}`
    }),
  // The records are read one collection after another, so a job may be between two of them.
  jobsMayFix: true,
  corrupt: ({ bookings }) => (bookings.find(({ paidCents }) => paidCents)?.lines as Parts).shift(),
}

const TIMES_DONE = { previewed: [0], sent: [0, 1], acknowledged: [1] }
const AMENDMENT_MAILS = ['booking-statement', 'booking-change']

/** A traveller who is dropped takes their share of an earlier goodwill refund along. */
function priceOf(booking?: Evidence['bookings'][number]) {
  const lines = (booking?.lines ?? []) as (Parts[number] & { kind: string })[]
  return Number(booking?.priceCents) - sumOf(lines.filter(({ kind }) => kind === 'goodwill-share'))
}

const amendedOnce: Check = {
  claim: 'Each acknowledged amendment is stored, audited and mailed once, and no preview at all',
  problems: (evidence) =>
    evidence.changes.amendments.flatMap(({ bookingId, bookedCents, changeCents, state }) => {
      const stored = (priceOf(bookingOf(evidence, bookingId)) - bookedCents) / changeCents
      const audited = evidence.audit.filter(
        ({ record, action }) => record === bookingId && ['amend', 'cancel'].includes(action),
      ).length
      const mailed = evidence.messages.filter(
        ({ cause, kind }) => cause === bookingId && AMENDMENT_MAILS.includes(kind),
      ).length
      return TIMES_DONE[state].includes(stored) && audited === stored && mailed === stored
        ? []
        : `Booking ${bookingId}: ${state}, and stored ${stored}×, audited ${audited}×, mailed ${mailed}×`
    }),
  corrupt(evidence) {
    const [amendment] = acknowledgedAmendments(evidence)
    const booking = bookingOf(evidence, amendment?.bookingId)
    if (booking && amendment) booking.priceCents += amendment.changeCents
  },
}

const instalmentsCount: Check = {
  claim: 'Each instalment that was paid counts towards its booking, and has one receipt',
  jobsMayFix: true,
  problems: ({ changes, attempts, messages }) =>
    changes.instalments.flatMap((id) => {
      const { booking, outcome } = attempts.find(({ providerId }) => providerId === id) ?? {}
      const receipts = messages.filter(
        ({ cause, kind }) => cause === booking && kind === 'receipt',
      ).length
      return outcome === 'applied' && receipts === 1
        ? []
        : `${id} is ${outcome ?? 'not recorded'}, with ${receipts} receipts`
    }),
  corrupt: ({ changes, attempts }) =>
    Object.assign(attempts.find(({ providerId }) => providerId === changes.instalments[0]) ?? {}, {
      outcome: 'duplicate',
    }),
}

export const CHANGE_CHECKS = [statementsAddUp, amendedOnce, instalmentsCount]
