import { hasStatus, type PayPalApi } from './api'
import * as resources from './resources'
import { paymentNamedIn } from './translate'

const PROOF = ['auth_algo', 'cert_url', 'transmission_id', 'transmission_sig', 'transmission_time']

function parseEvent(text: string) {
  try {
    return resources.event.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

/** PayPal checks the signature, so the certificate address that the sender names is never fetched. */
export async function readWebhook(
  api: PayPalApi,
  webhookId: string,
  headers: Headers,
  body: Buffer,
) {
  const text = body.toString('utf8')
  const event = parseEvent(text)
  const proof = PROOF.map((name) => [name, headers.get(`paypal-${name.replace('_', '-')}`)])
  if (!event || proof.some(([, value]) => !value)) return 'bad-signature'

  // The signature covers the bytes as they came, which parsing and printing again could change.
  const fields = JSON.stringify({ ...Object.fromEntries(proof), webhook_id: webhookId })
  const request = `${fields.slice(0, -1)},"webhook_event":${text}}`
  try {
    const path = '/v1/notifications/verify-webhook-signature'
    const { verification_status } = await api.post(path, resources.verdict, request)
    if (verification_status !== 'SUCCESS') return 'bad-signature'
  } catch (error) {
    if (hasStatus(error, 400, 422)) return 'bad-signature'
    throw error
  }
  return { eventId: event.id, ...paymentNamedIn(event) }
}
