import type { PayloadRequest } from 'payload'
import { holdingItsMail } from '@/features/platform/backup/restore-hold'
import { alertStaff } from '@/features/sales/bookings/alert-staff'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { canBeSeated, saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { mailTraveller } from '@/features/sales/bookings/traveller-mail'
import { travellersOf } from '@/features/sales/bookings/travellers'
import { mostGoodwillCents, refundsWhere } from '@/features/sales/ledger/refunds'
import { sharePayerOf } from '@/features/sales/ledger/shares'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, PaymentAttempt } from '@/payload-types'
import type { RemotePayment } from '@/providers/payments/types'
import { actOnCharge } from './act-on-charge'
import { alertFor } from './entry-alerts'
import { askSellerToAct, followPending } from './follow-pending'
import { requestFor, followRefunds } from './follow-refunds'
import { isCatchingUp, hasRoomAfterRestore, matchFoundRefunds } from './found-after-restore'
import { goodwillIn } from './goodwill'
import { recordMovements } from './record-movements'
import { nextCheck, outcomeOf } from './rules'
import { changeAttempt } from './store'

async function decideOutcome(
  req: PayloadRequest,
  booking: Booking,
  attempt: PaymentAttempt,
  { charge, refunds, disputes }: RemotePayment,
  catchingUp: boolean,
) {
  if (attempt.outcome || !charge) return attempt.outcome
  const seated = await (catchingUp ? hasRoomAfterRestore : canBeSeated)(req, booking)
  // A share is paid for one seat, so it must not count for the others once that seat is dropped.
  const { forTraveller } = attempt
  const hasLeft = forTraveller && !travellersOf(booking).some(({ id }) => id === forTraveller)
  const usual = outcomeOf(charge, attempt, booking, seated)
  const outcome = usual === 'applied' && hasLeft ? 'late' : usual
  // The payment may have been valid before the restore, so staff decide whether to refund it.
  if (catchingUp && outcome !== 'applied') return 'mismatch'
  const returned = refunds.reduce(
    (sum, { amountCents, status }) => sum + (status === 'failed' ? 0 : amountCents),
    0,
  )
  // A payment that was already refunded or withdrawn when we first saw it does not confirm a
  // booking.
  const isReversed =
    returned >= charge.amountCents || disputes.some(({ funds }) => funds === 'withdrawn')
  return outcome === 'applied' && isReversed ? 'mismatch' : outcome
}

/**
 * "Paid" is final. Any other status from the provider is ignored if the stored status changed while
 * we were fetching it.
 */
function statusAfter(asked: PaymentAttempt, stored: PaymentAttempt, { status }: RemotePayment) {
  if (status === 'paid') return status
  if (stored.status === 'paid' || stored.status !== asked.status) return stored.status
  return status === 'approved' ? 'open' : status
}

type StoredState = { booking: Booking; before: PaymentAttempt; catchingUp: boolean }

async function apply(
  req: PayloadRequest,
  { booking, before, catchingUp }: StoredState,
  asked: PaymentAttempt,
  remote: RemotePayment,
) {
  const { id } = asked
  const at = now()
  const status = statusAfter(asked, before, remote)
  const refundIsPending = remote.refunds.some((refund) => refund.status === 'pending')
  const changes = {
    status,
    providerId: remote.id,
    chargeId: remote.charge?.id ?? remote.pendingChargeId ?? before.chargeId,
    declineReason: remote.declineReason ?? before.declineReason,
    pendingReason: (status === 'processing' && remote.pendingReason?.text) || null,
    pendingCode: (status === 'processing' && remote.pendingReason?.code) || null,
    disputed: before.disputed || remote.disputes.length > 0,
    outcome: await decideOutcome(req, booking, before, remote, catchingUp),
    checkedAt: at.toISOString(),
    nextCheckAt: nextCheck({ ...before, status }, at, refundIsPending)?.toISOString() ?? null,
  } satisfies Partial<PaymentAttempt>
  const attempt = { ...before, ...changes }

  const origin = {
    provider: attempt.provider,
    mode: attempt.mode,
    booking: booking.id,
    attempt: id,
  }
  const found = await matchFoundRefunds(req, booking, attempt, remote, catchingUp)
  booking = found.booking
  const requests = remote.refunds.length ? await refundsWhere(req, { attempt: { equals: id } }) : []
  const added = await recordMovements(req, origin, remote, async (refund) => {
    const request = requestFor(requests, refund)
    const most = request ? mostGoodwillCents(request) : refund.amountCents
    if (!most || found.keepPrice.has(refund.id)) return 0
    return Math.min(most, await goodwillIn(req, found.booking, refund.amountCents, attempt))
  })
  await changeAttempt(req, id, changes)
  await followRefunds(req, requests, remote, added)
  if (added.length || found.alerts.length) booking = await saveBooking(req, booking)

  if (remote.charge && !before.outcome)
    booking = await actOnCharge(req, booking, attempt, remote.charge)
  if (status !== before.status) booking = await followPending(req, booking, status === 'processing')
  if (remote.pendingReason?.needsSeller && attempt.pendingCode !== (before.pendingCode ?? null))
    booking = await askSellerToAct(req, booking, attempt)
  if (
    before.status === 'processing' &&
    (status === 'open' || status === 'cancelled') &&
    (attempt.forBalance || booking.status !== 'confirmed')
  ) {
    const payer = sharePayerOf(booking, attempt)
    const amount = formatEuros(attempt.amountCents)
    if (payer) await mailTraveller(req, booking, payer, 'shareFailed', { amount })
    else await mailBooker(req, booking, 'paymentFailed', {})
  }
  for (const entry of added) {
    const alert = alertFor(entry, remote, added)
    if (alert) booking = await alertStaff(req, booking, alert)
  }
  for (const alert of found.alerts) booking = await alertStaff(req, booking, alert)
  return { booking, attempt }
}

/**
 * Applies the provider's state of a payment. Webhooks, the visitor's return and reconciliation all
 * call this. It records the money first and then decides about the seats, in one transaction.
 * Repeating it changes nothing.
 */
export const settle = (req: PayloadRequest, asked: PaymentAttempt, remote: RemotePayment) =>
  withBooking(req, idOf(asked.booking), async (booking) => {
    const before = await findOrRefuse(req, 'payment-attempts', asked.id)
    const catchingUp = await isCatchingUp(req, before)
    const work = () => apply(req, { booking, before, catchingUp }, asked, remote)
    return catchingUp ? holdingItsMail(req, booking, work) : work()
  })
