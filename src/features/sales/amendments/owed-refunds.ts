import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { openRestore } from '@/features/platform/backup/restore-hold'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { recordOnce } from '@/features/sales/ledger/entries'
import { changeRefund, isOwedByHand, mostGoodwillCents } from '@/features/sales/ledger/refunds'
import { goodwillIn } from '@/features/sales/payments/goodwill'
import { Refusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Refund } from '@/payload-types'

const endings = { 'paid-by-hand': 'paid by hand', dropped: 'no longer owed' }

/**
 * Closes a refund that is to be paid by hand, or drops one that is on hold after a restore.
 * Repeating the call changes nothing.
 */
async function closeRefund(
  req: PayloadRequest,
  id: unknown,
  status: keyof typeof endings,
  record?: (booking: Booking, refund: Refund) => Promise<unknown>,
) {
  const bookingId = idOf((await findOrRefuse(req, 'refunds', id)).booking)
  await withBooking(req, bookingId, async (booking) => {
    const refund = await findOrRefuse(req, 'refunds', id)
    if (refund.status === status) return
    const isHeld = refund.status === 'requested' && (await openRestore(req))
    if (!isOwedByHand(refund) && !(isHeld && status === 'dropped'))
      throw new Refusal(409, 'This refund is with the provider, or done.')
    await record?.(booking, refund)
    await changeRefund(req, refund.id, { status })
    await saveBooking(req, booking)
    await audit(req, {
      action: 'refund',
      summary: `${formatEuros(refund.amountCents)} ${endings[status]} on booking ${booking.reference}`,
      record: booking.id,
    })
  })
}

/** For a refund that the provider refused, or of money that came by transfer or in cash. */
export const recordPaidByHand = (req: PayloadRequest, refundId: unknown) =>
  closeRefund(req, refundId, 'paid-by-hand', async (booking, refund) => {
    const { id, amountCents, attempt, mode } = refund
    if (amountCents > (booking.paidCents ?? 0))
      throw new Refusal(
        409,
        'Less than this is left on the booking: it has been refunded in another way.',
      )
    // The entry is linked to the payment attempt, so that the same money cannot also be refunded by
    // card.
    await recordOnce(req, {
      kind: 'refund',
      provider: 'transfer',
      providerId: id,
      amountCents: -amountCents,
      adjustmentCents:
        0 - Math.min(mostGoodwillCents(refund), await goodwillIn(req, booking, amountCents)),
      currency: 'eur',
      booking: booking.id,
      attempt,
      mode,
    })
  })

/** For money that was returned in another way, such as a lost dispute, or was never received. */
export const dropRefund = (req: PayloadRequest, refundId: unknown) =>
  closeRefund(req, refundId, 'dropped')
