import { createHmac } from 'node:crypto'
import type { Dialect, World } from '../dialect'
import { ok, Refusal, type Request, type Routes } from '../../http'
import { api } from './api'
import { chargeTransaction } from './balance'
import { clientSecretOf, DECLINE, events, intentObject, KEYS, newId } from './objects'
import { invalid } from './parameters'

const PREFIX = { payment: 'pi', charge: 'ch', refund: 're', dispute: 'du' }

function payable({ account }: World, { text }: Request) {
  const form = new URLSearchParams(text)
  const secret = form.get('client_secret') ?? ''
  const payment = account.find(secret.replace(/_secret_.*/, ''))
  if (form.get('key') !== KEYS.STRIPE_PUBLISHABLE_KEY) {
    throw invalid('api_key_invalid', 'Invalid API Key provided.', 401)
  }
  if (!payment || secret !== clientSecretOf(payment)) {
    throw invalid('resource_missing', 'No such payment.', 404)
  }
  if (payment.status !== 'open') {
    const error = {
      type: 'invalid_request_error',
      code: 'payment_intent_unexpected_state',
      message: 'This payment can no longer be made.',
      payment_intent: { id: payment.id, status: intentObject(payment).status },
    }
    throw new Refusal(400, { error })
  }
  return { payment, declines: form.get('outcome') === 'decline' }
}

const browser = (world: World): Routes => ({
  'POST /browser/load': (request) => ok({ id: payable(world, request).payment.id }),
  'POST /browser/confirm': (request) => {
    const { payment, declines } = payable(world, request)
    world.account.charge(payment, { outcome: declines ? 'decline' : 'succeed' })
    if (declines) throw new Refusal(402, { error: DECLINE })
    return ok({ id: payment.id })
  },
})

export const stripeDialect: Dialect = {
  settings: (url) => ({ ...KEYS, STRIPE_API_URL: url }),
  script: new URL('stand-in.js', import.meta.url),
  newId: (kind) => newId(PREFIX[kind]),
  api,
  browser,
  isWrite: ({ method }) => method === 'POST',
  outage: (message) => ({ error: { type: 'api_error', message } }),
  events,
  sign({ body }) {
    const time = Math.floor(Date.now() / 1000)
    const hmac = createHmac('sha256', KEYS.STRIPE_WEBHOOK_SECRET).update(`${time}.${body}`)
    return { 'Stripe-Signature': `t=${time},v1=${hmac.digest('hex')}` }
  },
  pay: (account, payment, verdict) => account.charge(payment, verdict),
  feeCents: (payment) => chargeTransaction(payment)?.fee,
  afterBounce: 'open',
}
