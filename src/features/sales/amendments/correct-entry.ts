import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { recordOnce } from '@/features/sales/ledger/entries'
import { RECORDED_METHODS } from '@/features/sales/ledger/labels'
import { Refusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Payment } from '@/payload-types'
import { lowerRefundsToPaid } from './lower-refunds'

/** Entries from Stripe or PayPal record what the provider reported, so only it can reverse them. */
export const isCorrectable = ({ kind, provider }: Payment) =>
  RECORDED_METHODS.some((method) => method === provider) && kind !== 'correction'

/**
 * Reverses an entry that staff made by mistake. The entry and its reversal both stay in the ledger.
 * An entry can be reversed only once.
 */
export async function correctEntry(req: PayloadRequest, id: unknown, reason: string) {
  const mistake = await findOrRefuse(req, 'payments', id)
  if (!isCorrectable(mistake))
    throw new Refusal(409, 'Only an entry that staff recorded can be corrected.')
  const { provider, providerId, amountCents, adjustmentCents, currency, mode, attempt, kind } =
    mistake
  await withBooking(req, idOf(mistake.booking), async (booking) => {
    const reversal = {
      provider,
      providerId,
      currency,
      mode,
      attempt,
      booking: booking.id,
      note: reason,
      // No money moved, so the day of the mistake must add up to nothing.
      paidAt: mistake.paidAt,
    }
    const { isNew } = await recordOnce(req, {
      ...reversal,
      kind: 'correction',
      amountCents: -amountCents,
      adjustmentCents: 0 - (adjustmentCents ?? 0),
    })
    if (!isNew) return
    if (kind === 'refund') {
      // The refund was not paid after all, so it is owed again, as a new refund record.
      const {
        id: refundId,
        createdAt,
        updatedAt,
        ...refund
      } = await findOrRefuse(req, 'refunds', providerId)
      await req.payload.create({
        collection: 'refunds',
        data: { ...refund, status: 'owed', owedAt: refund.owedAt ?? createdAt },
        depth: 0,
        req,
      })
    }
    await lowerRefundsToPaid(req, await saveBooking(req, booking))
    await audit(req, {
      action: 'correct',
      summary: `Entry of ${formatEuros(amountCents)} on booking ${booking.reference}`,
      record: booking.id,
    })
  })
}
