import { createHmac, randomUUID } from 'node:crypto'
import { z } from 'zod'
import { ok, type Request } from '../../http'
import type { Webhook } from '../state'
import { KEYS, NOWHERE } from './objects'
import { readBody } from './requests'

const proof = z.object({
  auth_algo: z.string(),
  cert_url: z.url(),
  transmission_id: z.string(),
  transmission_sig: z.string(),
  transmission_time: z.string(),
  webhook_id: z.string(),
  webhook_event: z.unknown(),
})

// The site only sends the signature back for verification, so an HMAC can replace RSA here.
const signature = (...parts: string[]) =>
  createHmac('sha256', KEYS.PAYPAL_CLIENT_SECRET).update(parts.join('|')).digest('hex')

export function sign({ body }: Webhook) {
  const id = randomUUID()
  const time = new Date().toISOString()
  return {
    'PayPal-Auth-Algo': 'SHA256withRSA',
    'PayPal-Cert-Url': `${NOWHERE}/certificate`,
    'PayPal-Transmission-Id': id,
    'PayPal-Transmission-Time': time,
    'PayPal-Transmission-Sig': signature(id, time, KEYS.PAYPAL_WEBHOOK_ID, body),
  }
}

export function verifySignature(request: Request) {
  const given = readBody(request, proof)
  const body = JSON.stringify(given.webhook_event)
  const expected = signature(given.transmission_id, given.transmission_time, given.webhook_id, body)
  return ok({ verification_status: given.transmission_sig === expected ? 'SUCCESS' : 'FAILURE' })
}
