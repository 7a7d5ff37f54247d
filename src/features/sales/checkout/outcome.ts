import { timingSafeEqual } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { bookingOfLink } from '@/features/sales/bookings/links'
import { stateAt } from '@/features/sales/bookings/rules'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { attemptsOf, attemptsWhere } from '@/features/sales/payments/attempts'
import { providerOf } from '@/features/sales/payments/check-attempt'
import { catchUp } from '@/features/sales/payments/start-payment'
import { now } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { secondsToWait } from '@/lib/cms/rate-limit'
import { idOf } from '@/lib/cms/relation'
import type { PaymentAttempt } from '@/payload-types'

export type ReturnQuery = { token: string; paymentIntent: string; clientSecret: string }

/** Knowing an intent's id is not enough: its secret must be the one that Stripe gives us. */
async function bookingOfIntent(req: PayloadRequest, { paymentIntent, clientSecret }: ReturnQuery) {
  const [attempt] =
    paymentIntent && clientSecret
      ? await attemptsWhere(req, { providerId: { equals: paymentIntent } })
      : []
  const secret =
    attempt &&
    (await providerOf(attempt)
      ?.clientSecret?.(paymentIntent)
      .catch(() => undefined))
  const digest = (value: string) => Buffer.from(keyedHash(req.payload, 'compare', value))
  // A traveller who paid their own share knows its secret, and must not see the booking's statement.
  if (
    !attempt ||
    attempt.payer ||
    !secret ||
    !timingSafeEqual(digest(secret), digest(clientSecret))
  )
    return undefined
  const booking = await findOrRefuse(req, 'bookings', idOf(attempt.booking))
  // The address stays in the browser's history of someone who has since handed the booking over.
  return formerPayerOf(booking, attempt) ? undefined : booking.id
}

/** The provider could not be asked, so an attempt that looks unpaid may be paid. */
const isUnchecked = ({ status, providerId, checkedAt }: PaymentAttempt, checkStartedAt: Date) =>
  status === 'open' && Boolean(providerId) && new Date(checkedAt ?? 0) < checkStartedAt

/** Opening the payment form makes an attempt. That is no payment until something is entered. */
export const wasTried = (attempt: PaymentAttempt, checkStartedAt: Date) =>
  Boolean(attempt.outcome || attempt.declineReason || attempt.chargeId) ||
  attempt.status === 'processing' ||
  isUnchecked(attempt, checkStartedAt)

export function balanceState(attempt: PaymentAttempt, checkStartedAt: Date) {
  if (attempt.outcome) return attempt.outcome === 'mismatch' ? 'under-review' : 'balance-paid'
  return attempt.status === 'processing' || isUnchecked(attempt, checkStartedAt)
    ? 'processing'
    : 'balance-failed'
}

/**
 * The state of a checkout, from our records after checking with the provider. The URL only
 * identifies the booking: no status in it is trusted.
 */
export async function checkoutOutcome(req: PayloadRequest, query: ReturnQuery) {
  const id =
    (await bookingOfLink(req, 'checkout', query.token))?.id ?? (await bookingOfIntent(req, query))
  if (!id) return undefined
  const checkStartedAt = now()
  if (!(await secondsToWait(req.payload, { name: 'confirmation-page', times: 30, minutes: 1 }, id)))
    await catchUp(req, id)

  const booking = await findOrRefuse(req, 'bookings', id)
  const attempts = (await attemptsOf(req, id)).filter(({ payer }) => !payer)
  const status = stateAt(booking, now())
  const found = {
    booking,
    paymentId: attempts.find(({ outcome }) => outcome === 'applied')?.providerId,
    reason: attempts[0]?.declineReason,
  }
  const is = <State extends string>(state: State) => ({ ...found, state })

  const latest =
    attempts.find(({ providerId }) => providerId && providerId === query.paymentIntent) ??
    attempts.find((attempt) => wasTried(attempt, checkStartedAt))
  if (status === 'confirmed' && latest?.forBalance) {
    const state = balanceState(latest, checkStartedAt)
    // A failed payment no longer matters once the money has come another way.
    if (state !== 'balance-failed' || (booking.dueCents ?? 0) > 0) return is(state)
  }
  if (status === 'confirmed' || status === 'cancelled') return is(status)
  if (booking.needsAttention && booking.paidCents) return is('under-review')
  if (attempts[0]?.outcome === 'late') return is('too-late')
  if (attempts.some((attempt) => attempt.status === 'processing')) return is('processing')
  // Choosing a transfer supersedes every attempt, so any other began later. Opening a form is no try.
  const triedSince = attempts.some(
    (each) => !each.superseded && (each.declineReason || isUnchecked(each, checkStartedAt)),
  )
  if (booking.method === 'transfer' && status !== 'expired' && !triedSince)
    return is(status === 'held' ? 'confirm-address' : 'awaiting-transfer')
  // Staff have looked and not yet decided. "You have not been charged" would be untrue.
  if (booking.paidCents && attempts[0]?.status !== 'open') return is('under-review')
  return is(attempts[0] && isUnchecked(attempts[0], checkStartedAt) ? 'processing' : 'failed')
}

type State = NonNullable<Awaited<ReturnType<typeof checkoutOutcome>>>['state']

/** Whether the browser has nothing left to do for this checkout, and can forget it. */
export const isOver = (state: State) =>
  state !== 'failed' && state !== 'confirm-address' && state !== 'processing'
