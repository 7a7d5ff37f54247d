import type { PayloadRequest } from 'payload'
import { lastRestore } from '@/features/platform/backup/restore-hold'
import { notifyStaff } from '@/features/platform/mail/queue-mail'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { entryKinds } from '@/features/sales/ledger/labels'
import { isId } from '@/lib/cms/relation'
import { inTransaction } from '@/lib/db/transaction'
import type { PaymentProvider, RemotePayment } from '@/providers/payments'
import { adoptPayment } from './adopt-payment'
import { attemptsWhere } from './attempts'
import { checkAttempt } from './check-attempt'
import { recordMovements } from './record-movements'

/** Records money in the provider account that did not come from one of our checkouts. */
const recordStray = (req: PayloadRequest, { name, mode }: PaymentProvider, remote: RemotePayment) =>
  inTransaction(req, async () => {
    const added = await recordMovements(req, { provider: name, mode }, remote)
    if (!added.length || !countsHere(mode)) return
    const rows = added.map(({ kind, providerId, amountCents, currency }): [string, string] => [
      `${entryKinds[kind]} ${providerId}`,
      `${(amountCents / 100).toFixed(2)} ${currency.toUpperCase()}`,
    ])
    await notifyStaff(req, {}, 'strayPayment', { mode, entries: rows })
  })

/** Fetches and records the state of a payment, given only the provider's ids. */
export async function followPayment(
  req: PayloadRequest,
  provider: PaymentProvider,
  { paymentId, chargeId }: { paymentId?: string; chargeId?: string },
) {
  const ours = { provider: { equals: provider.name }, mode: { equals: provider.mode } }
  const [known] = await attemptsWhere(req, {
    ...ours,
    ...(paymentId ? { providerId: { equals: paymentId } } : { chargeId: { equals: chargeId } }),
  })
  if (known) return checkAttempt(req, known.id, { chargeId })
  // Without the payment's id there is nothing to ask about. If it is ours, reconciliation finds it.
  if (!paymentId) return

  const remote = await provider.fetch(paymentId, chargeId)
  const [unlinked] = isId(remote.attemptId)
    ? await attemptsWhere(req, { ...ours, id: { equals: remote.attemptId } })
    : []
  const isThisOne = unlinked && (unlinked.providerId ?? paymentId) === paymentId
  if (isThisOne) return checkAttempt(req, unlinked.id, { paymentId, chargeId })
  const { attemptId } = remote
  return !unlinked && isId(attemptId) && (await lastRestore(req))
    ? adoptPayment(req, provider, { ...remote, attemptId })
    : recordStray(req, provider, remote)
}
