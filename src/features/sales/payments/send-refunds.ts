import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { openRestore } from '@/features/platform/backup/restore-hold'
import { alertStaff } from '@/features/sales/bookings/alert-staff'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { changeRefund } from '@/features/sales/ledger/refunds'
import { claimDueRefund, postponeRefund } from '@/features/sales/ledger/store'
import { HOUR_MS, inMs, now } from '@/lib/base/clock'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Refund } from '@/payload-types'
import { isProviderError } from '@/providers/payments'
import { checkAttempt, providerOf } from './check-attempt'

const fail = (
  req: PayloadRequest,
  { id, booking: bookingId, amountCents }: Refund,
  error: string,
) =>
  withBooking(req, idOf(bookingId), async (booking) => {
    if ((await findOrRefuse(req, 'refunds', id)).status !== 'requested') return
    await changeRefund(req, id, { status: 'failed', error })
    await alertStaff(req, booking, { code: 'refund-not-sent', cents: amountCents, reason: error })
  })

async function send(req: PayloadRequest, id: string) {
  // An earlier try may have succeeded without our getting the response, so ask the provider first.
  const attempt = await checkAttempt(
    req,
    idOf((await findOrRefuse(req, 'refunds', id)).attempt) ?? '',
  )
  const refund = await findOrRefuse(req, 'refunds', id)
  if (refund.status !== 'requested') return
  const provider = providerOf(attempt)
  const { providerId: paymentId, chargeId } = attempt
  if (!provider || !paymentId || !chargeId)
    return fail(req, refund, 'The provider that took this payment is no longer set up.')
  if (refund.automatic && attempt.disputed)
    return fail(req, refund, 'The payment is disputed, so it is not refunded automatically.')
  try {
    await provider.refund({ paymentId, chargeId, amountCents: refund.amountCents, key: id })
  } catch (error) {
    if (!isProviderError(error) || error.outcome !== 'refused') throw error
    return fail(req, refund, error.message)
  }
  await checkAttempt(req, attempt.id)
}

/**
 * Sends each requested refund with its own idempotency key, and retries until the provider has made
 * or refused it.
 */
export async function sendRefunds(payload: Payload) {
  if (await openRestore(await createLocalReq({}, payload))) return

  const at = now()
  for (;;) {
    const due = await claimDueRefund(payload, at)
    if (!due) return
    await send(await createLocalReq({}, payload), String(due._id)).catch(
      async ({ message }: Error) => {
        const nextTryAt = inMs(Math.min(2 ** (due.tries ?? 0) * 2000, HOUR_MS))
        await postponeRefund(payload, due._id, nextTryAt, message)
      },
    )
  }
}
