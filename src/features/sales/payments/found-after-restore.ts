import type { PayloadRequest } from 'payload'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { lastRestore } from '@/features/platform/backup/restore-hold'
import type { Alert } from '@/features/sales/bookings/alerts'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { entriesWhere } from '@/features/sales/ledger/entries'
import { changeRefund, outstandingRefunds, refundsWhere } from '@/features/sales/ledger/refunds'
import { insertRefund } from '@/features/sales/ledger/store'
import { idOf, isId } from '@/lib/cms/relation'
import type { Booking, PaymentAttempt, Refund } from '@/payload-types'
import type { RemotePayment, RemoteRefund } from '@/providers/payments/types'

export const providerModeKey = ({ name, mode }: { name: string; mode: string }) => `${name} ${mode}`

/**
 * Whether the provider may be reporting something that the site had recorded and lost in a restore.
 */
export async function isCatchingUp(req: PayloadRequest, attempt: PaymentAttempt) {
  const restore = await lastRestore(req)
  if (!restore || new Date(attempt.startedAt) >= restore.restoredAt) return false
  const asking = restore.asked[providerModeKey({ name: attempt.provider, mode: attempt.mode })]
  return !asking?.done || new Date(attempt.checkedAt ?? 0) < restore.restoredAt
}

/**
 * Checks only that the departure runs and has room. A payment from before a restore was on time
 * when it was made, even if today's deadline or waiting list would block it.
 */
export async function hasRoomAfterRestore(req: PayloadRequest, booking: Booking) {
  const seats = await loadSeats(req, idOf(booking.departure))
  const isCancelled = seats.salesEnd.getTime() === 0
  return !isCancelled && seatsUnclaimed(without(seats, booking.id), viewNow()) >= booking.groupSize
}

/**
 * Our refund requests that the provider has not carried out, and that a refund of this payment
 * could match.
 */
const unsent = async (req: PayloadRequest, attempt: PaymentAttempt, remote: RemotePayment) =>
  (await outstandingRefunds(req, idOf(attempt.booking))).filter((request) => {
    const sent = remote.refunds.find(({ key }) => key === request.id)
    const isUnsent = sent ? sent.status === 'failed' : request.status !== 'pending'
    return isUnsent && (request.attempt ?? attempt.id) === attempt.id
  })

type Match = { booking: Booking; lowersPrice: boolean; alert?: Alert }

async function matchExactly(
  req: PayloadRequest,
  booking: Booking,
  requests: Refund[],
  amountCents: number,
): Promise<Match | undefined> {
  const request = requests.find((each) => each.amountCents === amountCents)
  if (request) {
    await changeRefund(req, request.id, {
      status: 'dropped',
      error: 'It had been refunded already.',
    })
    return { booking, lowersPrice: Boolean(request.lowersPrice) }
  }
  if (booking.proposedRefundCents !== amountCents) return undefined
  return { booking: { ...booking, proposedRefundCents: null }, lowersPrice: false }
}

/** The owner may have approved another amount, or one that went through several payments. */
async function matchInPart(
  req: PayloadRequest,
  booking: Booking,
  requests: Refund[],
  amountCents: number,
): Promise<Match> {
  let rest = amountCents
  for (const request of requests.filter(({ lowersPrice }) => !lowersPrice)) {
    const left = request.amountCents - rest
    if (rest)
      await changeRefund(req, request.id, left > 0 ? { amountCents: left } : { status: 'dropped' })
    rest = Math.max(0, -left)
  }
  const proposed = booking.proposedRefundCents ?? 0
  const ahead = Math.max(0, rest - proposed)
  return {
    booking: {
      ...booking,
      proposedRefundCents: Math.max(0, proposed - rest) || null,
      refundedAheadCents: (booking.refundedAheadCents ?? 0) + ahead,
    },
    lowersPrice: false,
    alert: ahead
      ? { code: 'restore-refund-unexplained', cents: amountCents, unexplainedCents: ahead }
      : { code: 'restore-refund-matched', cents: amountCents },
  }
}

/**
 * Recreates a lost refund request with its old id, which is its key at the provider. It is then
 * tracked like any other.
 */
const recreateRequest = async (
  req: PayloadRequest,
  { id, booking, mode }: PaymentAttempt,
  { key, amountCents, status }: RemoteRefund,
  lowersPrice: boolean,
) =>
  insertRefund(req, {
    ...{ _id: key, requestKey: key, reason: 'Made after the backup' },
    ...{ attempt: id, booking: idOf(booking), mode, amountCents, status, lowersPrice },
  })

async function unrecordedRefunds(
  req: PayloadRequest,
  { id }: PaymentAttempt,
  refunds: RemoteRefund[],
) {
  const ofPayment = { attempt: { equals: id } }
  const known = [
    ...(await refundsWhere(req, ofPayment)).map((request) => request.id),
    ...(await entriesWhere(req, ofPayment)).map(({ providerId }) => providerId),
  ]
  return refunds.filter(({ id, key }) => !known.includes(id) && !known.includes(key ?? id))
}

/**
 * Matches refunds that were lost in a restore to the proposals and requests that they fulfilled, so
 * that none is paid twice. `keepPrice` has the ids of those that are not goodwill refunds, and so
 * do not lower the price.
 */
export async function matchFoundRefunds(
  req: PayloadRequest,
  stored: Booking,
  attempt: PaymentAttempt,
  remote: RemotePayment,
  catchingUp: boolean,
) {
  const result = { booking: stored, keepPrice: new Set<string>(), alerts: [] as Alert[] }
  // A refund made in the provider's dashboard has no key, and is matched only by its exact amount.
  const candidates = remote.refunds.filter(({ key, status }) =>
    key ? isId(key) : catchingUp && status === 'done',
  )
  let left =
    catchingUp && candidates.length ? await unrecordedRefunds(req, attempt, candidates) : []
  if (!left.length) return result

  for (const matcher of [matchExactly, matchInPart]) {
    for (const refund of left.filter(({ key }) => key || matcher === matchExactly)) {
      const requests = await unsent(req, attempt, remote)
      // A payment that was not applied to the booking was never part of a proposed refund.
      const match =
        matcher === matchInPart && attempt.outcome !== 'applied'
          ? { booking: result.booking, lowersPrice: false }
          : await matcher(req, result.booking, requests, refund.amountCents)
      if (!match) continue
      left = left.filter((each) => each !== refund)
      result.booking = match.booking
      if (match.alert) result.alerts.push(match.alert)
      if (!match.lowersPrice) result.keepPrice.add(refund.id)
      if (refund.key) await recreateRequest(req, attempt, refund, match.lowersPrice)
    }
  }
  const { proposedRefundCents, refundedAheadCents } = result.booking
  return {
    ...result,
    booking: await saveBooking(req, stored, { proposedRefundCents, refundedAheadCents }),
  }
}
