import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { audit } from '@/features/audit/record'
import { mailBooker } from '@/features/bookings/booking-mail'
import { saveBooking, withBooking } from '@/features/bookings/save-booking'
import { recordOnce } from '@/features/ledger/entries'
import { paragraph } from '@/features/mail/letter'
import { sendBack } from '@/features/payments/request-refund'
import { fieldRefusal, Refusal } from '@/lib/errors'
import { findOrRefuse } from '@/lib/find-or-refuse'
import { formatEuros } from '@/lib/money'
import { idOf } from '@/lib/relation'
import type { Booking } from '@/payload-types'

export type Approval = { refundCents?: number | null; reason?: string }

/** Sends the proposed refund, or the owner's other amount. What cannot go by card or PayPal is owed by hand. */
export async function approveRefund(
  req: PayloadRequest,
  booking: Booking,
  { refundCents, reason }: Approval,
): Promise<Booking> {
  const proposed = booking.proposedRefundCents
  if (proposed == null) return booking
  const amountCents = refundCents ?? proposed
  const most = Math.max(0, (booking.paidCents ?? 0) - (booking.returningCents ?? 0) + proposed)
  if (amountCents > most)
    throw fieldRefusal('refundCents', `At most ${formatEuros(most)} can be refunded.`)
  if (amountCents !== proposed && !reason)
    throw fieldRefusal('reason', `Give a reason for refunding other than ${formatEuros(proposed)}.`)

  const request = {
    reason: reason || 'Cancellation or change',
    requestKey: randomUUID(),
    lowersPrice: false,
  }
  const byHand = await sendBack(req, booking, { ...request, amountCents })
  if (byHand) {
    const data = {
      ...request,
      amountCents: byHand,
      booking: booking.id,
      mode: booking.mode,
      status: 'owed',
    } as const
    await req.payload.create({ collection: 'refunds', data, depth: 0, req })
  }
  const amount = formatEuros(amountCents)
  const changed = amountCents === proposed ? '' : `, instead of ${formatEuros(proposed)}`
  await audit(req, {
    action: 'refund',
    summary: `${amount} on booking ${booking.reference}${changed}`,
    record: booking.id,
  })
  if (amountCents) {
    const how = [
      amountCents > byHand &&
        `${formatEuros(amountCents - byHand)} goes back the way you paid, and can take up to ten days to show.`,
      byHand > 0 &&
        `We will send ${formatEuros(byHand)} by bank transfer, and ask for your account if we do not have it.`,
    ]
    await mailBooker(req, booking, {
      kind: 'refund',
      subject: `We are refunding ${amount}`,
      body: how.map((line) => (line ? paragraph(line) : undefined)),
    })
  }
  // What is refunded beyond the proposal, or kept from it, changes neither what the others owe nor have paid.
  return saveBooking(req, booking, {
    proposedRefundCents: null,
    keptCents: (booking.keptCents ?? 0) + proposed - amountCents,
  })
}

/** For a refund that the provider refused, or of money that came by transfer or in cash. */
export async function recordPaidByHand(req: PayloadRequest, refundId: unknown) {
  await withBooking(
    req,
    idOf((await findOrRefuse(req, 'refunds', refundId)).booking),
    async (booking) => {
      const { id, status, amountCents, lowersPrice, attempt, mode } = await findOrRefuse(
        req,
        'refunds',
        refundId,
      )
      if (status === 'paid-by-hand') return
      if (status !== 'failed' && status !== 'owed')
        throw new Refusal(409, 'This refund is with the provider, or done.')
      if (amountCents > (booking.paidCents ?? 0))
        throw new Refusal(
          409,
          'Less than this is left on the booking: it has been refunded in another way.',
        )
      const payment = attempt
        ? await findOrRefuse(req, 'payment-attempts', idOf(attempt))
        : undefined
      const adjustmentCents =
        lowersPrice !== false && payment?.outcome === 'applied' ? -amountCents : 0
      // It is filed under the payment, so that the same money cannot then go back by card as well.
      await recordOnce(req, {
        kind: 'refund',
        provider: 'transfer',
        providerId: id,
        amountCents: -amountCents,
        adjustmentCents,
        currency: 'eur',
        booking: booking.id,
        attempt: payment?.id,
        mode,
      })
      await req.payload.update({
        collection: 'refunds',
        id,
        data: { status: 'paid-by-hand' },
        depth: 0,
        req,
      })
      await saveBooking(req, booking)
      await audit(req, {
        action: 'refund',
        summary: `${formatEuros(amountCents)} paid by hand on booking ${booking.reference}`,
        record: booking.id,
      })
    },
  )
}
