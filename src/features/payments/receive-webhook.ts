import type { PayloadRequest } from 'payload'
import { facts, paragraph } from '@/features/mail/letter'
import { notifyStaff } from '@/features/mail/queue-mail'
import { inMode } from '@/features/mail/trial-letter'
import { entryKinds } from '@/features/ledger/labels'
import { Refusal } from '@/lib/errors'
import { isId } from '@/lib/relation'
import { readBytes } from '@/lib/request-body'
import { inTransaction } from '@/lib/transaction'
import {
  isProviderError,
  paymentProvider,
  type PaymentProvider,
  type ProviderName,
  type RemotePayment,
} from '@/providers/payments'
import { countsHere } from '@/providers/payments/trade-mode'
import { attemptsWhere } from './attempts'
import { checkAttempt } from './check-attempt'
import { recordMovements } from './record-movements'

/** Money on our account that no checkout of ours asked for is still written down. */
const recordStray = (req: PayloadRequest, { name, mode }: PaymentProvider, remote: RemotePayment) =>
  inTransaction(req, async () => {
    const added = await recordMovements(req, { provider: name, mode }, remote)
    if (!added.length || !countsHere(mode)) return
    const rows = added.map(({ kind, providerId, amountCents, currency }): [string, string] => [
      `${entryKinds[kind]} ${providerId}`,
      `${(amountCents / 100).toFixed(2)} ${currency.toUpperCase()}`,
    ])
    await notifyStaff(
      req,
      { kind: 'stray-payment' },
      inMode(mode, {
        subject: 'A payment belongs to no booking',
        body: [paragraph('It is in the ledger, and has confirmed nothing.'), facts(rows)],
      }),
    )
  })

async function follow(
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
  return isThisOne
    ? checkAttempt(req, unlinked.id, { paymentId, chargeId })
    : recordStray(req, provider, remote)
}

/** A webhook only says which payment to ask about. It is answered with success once what that found is stored. */
export async function receiveWebhook(req: PayloadRequest, name: ProviderName) {
  const provider = paymentProvider(name)
  if (!provider) throw new Refusal(503, 'This provider is not set up.')
  const body = await readBytes(req, 1024 * 1024, 'The webhook is larger than 1 MB.')
  try {
    const event = await provider.readWebhook(req.headers, body)
    if (event === 'bad-signature') throw new Refusal(400, 'The signature is not valid.')
    if (event.paymentId || event.chargeId) await follow(req, provider, event)
  } catch (error) {
    throw isProviderError(error)
      ? new Refusal(503, 'The provider could not be asked about this event. Send it again.')
      : error
  }
}
