import type { PayloadRequest } from 'payload'
import { expectFee } from '@/features/sales/fees/store'
import { recordOnce, type NewEntry } from '@/features/sales/ledger/entries'
import type { Payment } from '@/payload-types'
import type { RemotePayment, RemoteRefund } from '@/providers/payments/types'

type Origin = Pick<NewEntry, 'provider' | 'mode' | 'booking' | 'attempt'>

/**
 * Adds to the ledger whatever the provider reports and the ledger lacks, and returns the new
 * entries. A failure is always written with the entry that it reverses, so reports can arrive in
 * any order.
 */
export async function recordMovements(
  req: PayloadRequest,
  origin: Origin,
  { charge, refunds, disputes }: RemotePayment,
  goodwillIn: (refund: RemoteRefund) => Promise<number> | number = () => 0,
) {
  const added: Payment[] = []
  if (!charge) return added
  const record = async (
    kind: Payment['kind'],
    providerId: string,
    amountCents: number,
    adjustmentCents = 0,
  ) => {
    const { entry, isNew } = await recordOnce(req, {
      ...origin,
      currency: charge.currency,
      kind,
      providerId,
      amountCents,
      adjustmentCents,
    })
    if (isNew) {
      added.push(entry)
      await expectFee(req, entry)
    }
    return entry
  }

  await record('charge', charge.id, charge.amountCents)
  for (const refund of refunds.filter(({ status }) => status !== 'pending')) {
    const entry = await record(
      'refund',
      refund.id,
      -refund.amountCents,
      0 - (await goodwillIn(refund)),
    )
    if (refund.status === 'failed')
      await record('refund-failed', refund.id, -entry.amountCents, 0 - (entry.adjustmentCents ?? 0))
  }
  for (const { id, amountCents, funds } of disputes) {
    await record('dispute-opened', id, 0)
    if (funds !== 'untouched') await record('dispute', id, -amountCents)
    if (funds === 'reinstated') await record('dispute-reversed', id, amountCents)
  }
  return added
}
