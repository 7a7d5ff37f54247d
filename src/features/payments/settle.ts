import type { PayloadRequest } from 'payload'
import { alertStaff, mailBooker } from '@/features/bookings/booking-mail'
import { canBeSeated, saveBooking, withBooking } from '@/features/bookings/save-booking'
import { paragraph } from '@/features/mail/letter'
import { now } from '@/lib/clock'
import { findOrRefuse } from '@/lib/find-or-refuse'
import { formatEuros } from '@/lib/money'
import { idOf } from '@/lib/relation'
import type { Booking, Payment, PaymentAttempt, Refund } from '@/payload-types'
import type { RemotePayment } from '@/providers/payments/types'
import { changeAttempt } from './attempts'
import { recordMovements } from './record-movements'
import { refundsWhere } from './request-refund'
import { nextCheck, outcomeOf } from './rules'
import { actOnCharge, followPending } from './seat-payment'

const RANK = { requested: 0, pending: 1, done: 2, failed: 3 }

/** Moves our requests along with the provider's refunds, and never backwards. */
async function followRefunds(req: PayloadRequest, requests: Refund[], { refunds }: RemotePayment) {
  for (const { key, status } of refunds) {
    const request = requests.find(({ id }) => id === key)
    if (
      !request ||
      status === request.status ||
      (RANK[status] < RANK[request.status] && !request.error)
    )
      continue
    await req.payload.update({
      collection: 'refunds',
      id: request.id,
      data: { status, error: null },
      depth: 0,
      req,
    })
  }
}

/** What staff must hear about a new ledger entry, if anything. */
function alertFor(
  { kind, amountCents, providerId }: Payment,
  { refunds }: RemotePayment,
): [string, string] | undefined {
  const amount = formatEuros(Math.abs(amountCents))
  if (kind === 'refund-failed')
    return ['A refund failed', `A refund of ${amount} failed, and the money is back with you.`]
  if (kind === 'dispute-opened')
    return [
      'A payment is disputed',
      'The payer has disputed a payment. Answer the dispute in the provider’s dashboard.',
    ]
  if (kind === 'dispute-reversed')
    return ['A dispute was won', `The disputed ${amount} is back with you.`]
  if (kind === 'refund' && !refunds.find(({ id }) => id === providerId)?.key) {
    return [
      'A refund was made at the provider',
      `${amount} was refunded in the provider’s dashboard. The booking has not changed.`,
    ]
  }
}

async function decideOutcome(
  req: PayloadRequest,
  booking: Booking,
  attempt: PaymentAttempt,
  { charge, refunds, disputes }: RemotePayment,
) {
  if (attempt.outcome || !charge) return attempt.outcome
  const outcome = outcomeOf(charge, attempt, booking, await canBeSeated(req, booking))
  const returned = refunds.reduce(
    (sum, { amountCents, status }) => sum + (status === 'failed' ? 0 : amountCents),
    0,
  )
  // Money that had already left again when we first heard of it buys no seat.
  const gone = returned >= charge.amountCents || disputes.some(({ funds }) => funds === 'withdrawn')
  return outcome === 'applied' && gone ? 'mismatch' : outcome
}

/**
 * The one step into which webhooks, the visitor's return and reconciliation all lead. It records the
 * money first and decides the seats after, in one transaction, and repeating it changes nothing.
 */
export const settle = (
  req: PayloadRequest,
  { id, booking: bookingId }: PaymentAttempt,
  remote: RemotePayment,
) =>
  withBooking(req, idOf(bookingId), async (stored) => {
    let booking = stored
    const before = await findOrRefuse(req, 'payment-attempts', id)
    const at = now()
    const status =
      before.status === 'paid' ? 'paid' : remote.status === 'approved' ? 'open' : remote.status
    const refundIsPending = remote.refunds.some((refund) => refund.status === 'pending')
    const changes = {
      status,
      providerId: remote.id,
      chargeId: remote.charge?.id ?? before.chargeId,
      declineReason: remote.declineReason ?? before.declineReason,
      disputed: before.disputed || remote.disputes.length > 0,
      outcome: await decideOutcome(req, booking, before, remote),
      checkedAt: at.toISOString(),
      nextCheckAt:
        nextCheck(
          { ...before, status: refundIsPending ? 'processing' : status },
          at,
        )?.toISOString() ?? null,
    } satisfies Partial<PaymentAttempt>
    const attempt = { ...before, ...changes }

    const origin = {
      provider: attempt.provider,
      mode: attempt.mode,
      booking: booking.id,
      attempt: id,
    }
    const added = await recordMovements(req, origin, remote, attempt.outcome === 'applied')
    await changeAttempt(req, id, changes)
    if (remote.refunds.length)
      await followRefunds(req, await refundsWhere(req, { attempt: { equals: id } }), remote)
    if (added.length) booking = await saveBooking(req, booking)

    if (remote.charge && !before.outcome)
      booking = await actOnCharge(req, booking, attempt, remote.charge)
    if (status !== before.status)
      booking = await followPending(req, booking, status === 'processing')
    if (
      before.status === 'processing' &&
      (status === 'open' || status === 'cancelled') &&
      booking.status !== 'confirmed'
    ) {
      await mailBooker(req, booking, {
        kind: 'payment-failed',
        subject: 'Your payment did not go through',
        body: [
          paragraph(
            'Your bank or PayPal did not complete the payment, so nothing was charged and the booking is not confirmed. You are welcome to book again.',
          ),
        ],
      })
    }
    for (const entry of added) {
      const alert = alertFor(entry, remote)
      if (alert) booking = await alertStaff(req, booking, ...alert)
    }
    return { booking, attempt }
  })
