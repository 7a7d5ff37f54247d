import { hasStatus, type PayPalApi } from './api'
import * as resources from './resources'
import { paymentNamedIn } from './translate'

const SIGNATURE_HEADERS = [
  'auth_algo',
  'cert_url',
  'transmission_id',
  'transmission_sig',
  'transmission_time',
]

function parseEvent(text: string) {
  try {
    return resources.event.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

/**
 * PayPal's API verifies the signature, so we never fetch the certificate URL that the sender names.
 */
export async function readWebhook(
  api: PayPalApi,
  webhookId: string,
  headers: Headers,
  body: Buffer,
) {
  const text = body.toString('utf8')
  const event = parseEvent(text)
  const proof = SIGNATURE_HEADERS.map((name) => [
    name,
    headers.get(`paypal-${name.replace('_', '-')}`),
  ])
  if (!event || proof.some(([, value]) => !value)) return 'bad-signature'

  // The body is inserted as raw text. The signature covers its exact bytes, which parsing and
  // serialising could change.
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
