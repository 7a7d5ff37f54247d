import type { Payload } from 'payload'
import { now } from '@/lib/base/clock'
import { modelOf, type Stored } from '@/lib/db/model'
import { isProviderError, paymentProvider } from '@/providers/payments'
import type { PaymentProvider, RemoteFee } from '@/providers/payments/types'
import { nextRead } from './rules'
import { changeFee, claimDueFee } from './store'

/** Keeps years of earlier payments far below a provider's rate limit. */
const READS_PER_RUN = 15

async function askProvider(
  payload: Payload,
  provider: PaymentProvider,
  { _id }: Stored<'provider-fees'>,
): Promise<RemoteFee | 'unreachable'> {
  const entry = await modelOf(payload, 'payments').findOne({ _id }).lean()
  if (!entry || entry.kind === 'correction') return { isFinal: true }
  try {
    return await provider.fee({ kind: entry.kind, id: entry.providerId })
  } catch (err) {
    if (!isProviderError(err)) throw err
    payload.logger.warn({ err, entry: String(_id) }, 'A fee could not be read')
    return err.outcome === 'unknown' ? 'unreachable' : { isFinal: false }
  }
}

/**
 * Asks the providers for the fees that are not known yet. This is apart from settling a payment, so
 * that a fee that is late or cannot be read never holds up a booking.
 */
export async function fetchFees(payload: Payload) {
  for (const name of ['stripe', 'paypal'] as const) {
    const provider = paymentProvider(name)
    for (let done = 0; provider && done < READS_PER_RUN; done++) {
      const due = await claimDueFee(payload, { provider: name, mode: provider.mode })
      if (!due) break
      const fee = await askProvider(payload, provider, due)
      if (fee === 'unreachable') break
      const { amountCents, charged, isFinal } = fee
      const reads = due.reads + 1
      await changeFee(payload, due._id, {
        ...((amountCents !== undefined || charged) && { amountCents: amountCents ?? null }),
        ...(charged && { chargedAmount: charged.amount, chargedCurrency: charged.currency }),
        reads,
        nextReadAt: isFinal ? null : nextRead(reads, now()),
      })
    }
  }
}
