import type { PayloadRequest } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { readBytes } from '@/lib/cms/request-body'
import { isProviderError, paymentProvider, type ProviderName } from '@/providers/payments'
import { followPayment } from './follow-payment'

/**
 * A webhook only tells us which payment to fetch from the provider. We answer with success only
 * after the result is stored.
 */
export async function receiveWebhook(req: PayloadRequest, name: ProviderName) {
  const provider = paymentProvider(name)
  if (!provider) throw new Refusal(503, 'This provider is not set up.')
  const body = await readBytes(req, 1024 * 1024, 'The webhook is larger than 1 MB.')
  try {
    const event = await provider.readWebhook(req.headers, body)
    if (event === 'bad-signature') throw new Refusal(400, 'The signature is not valid.')
    if (event.paymentId || event.chargeId) await followPayment(req, provider, event)
  } catch (error) {
    throw isProviderError(error)
      ? new Refusal(503, 'The provider could not be asked about this event. Send it again.')
      : error
  }
}
