import type { Dialect, World } from '../dialect'
import { ok, refusal, type Request, type Routes } from '../../http'
import { api, CLIENT_TOKEN, orderOf } from './api'
import { events, feeCents, KEYS, newId, orderObject } from './objects'
import { sign } from './signature'

function readForm({ text }: Request) {
  const form = new URLSearchParams(text)
  if (![KEYS.PAYPAL_CLIENT_ID, CLIENT_TOKEN].includes(form.get('client') ?? '')) {
    throw refusal(401, 'The client is not known.')
  }
  return form
}

function approvable(world: World, request: Request) {
  const form = readForm(request)
  const payment = orderOf(world, form.get('order') ?? '')
  if (payment.status !== 'open' && payment.status !== 'approved') {
    throw refusal(422, 'This order can no longer be approved.')
  }
  return { payment, declines: form.get('outcome') === 'decline' }
}

const browser = (world: World): Routes => ({
  'POST /browser/load': (request) => ok({ client: readForm(request).get('client') }),
  'POST /browser/order': (request) =>
    ok(orderObject(approvable(world, request).payment).purchase_units[0]?.amount),
  'POST /browser/approve': (request) => {
    const { payment, declines } = approvable(world, request)
    world.account.approve(payment, { outcome: declines ? 'decline' : 'succeed' })
    return ok({})
  },
})

export async function paypalDialect(schemas: string | undefined): Promise<Dialect> {
  // This is imported only when needed, because its validator is a development package and is slow
  // to load.
  const checkSchema = schemas ? (await import('./schemas')).loadSchemas(schemas) : undefined
  return {
    settings: (url) => ({ ...KEYS, PAYPAL_ENVIRONMENT: 'sandbox', PAYPAL_API_URL: url }),
    script: new URL('stand-in.js', import.meta.url),
    newId,
    api(world, request) {
      checkSchema?.(request)
      return api(world, request)
    },
    browser,
    isWrite: ({ method, url }) => method === 'POST' && url.pathname.startsWith('/v2/'),
    outage: (message) => ({ name: 'SERVICE_UNAVAILABLE', message }),
    events,
    sign,
    pay: (account, payment, verdict) => account.approve(payment, verdict),
    feeCents,
    afterBounce: 'cancelled',
  }
}
