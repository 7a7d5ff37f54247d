import { z } from 'zod'
import { refundableCents, refundObstacle } from '../account'
import type { World } from '../dialect'
import { ok, Refusal, type Request, route, type Routes } from '../../http'
import type { Payment } from '../state'
import {
  captureEvent,
  captureObject,
  disputeObject,
  KEYS,
  orderObject,
  problem,
  refundEvent,
  refundObject,
} from './objects'
import { orderRequest, readBody, refundRequest } from './requests'
import { verifySignature } from './signature'

const ACCESS_TOKEN = 'simulated-access-token'
export const CLIENT_TOKEN = 'simulated-client-token'

const OBSTACLES = {
  unpaid: ['PENDING_CAPTURE', 'The capture has not completed.'],
  disputed: ['REFUND_NOT_PERMITTED_DUE_TO_CHARGEBACK', 'The capture has been charged back.'],
  spent: ['CAPTURE_FULLY_REFUNDED', 'The capture has already been fully refunded.'],
  'too-much': ['REFUND_AMOUNT_EXCEEDED', 'The amount is more than has not been refunded.'],
} as const

function existing<T>(resource: T | undefined): T {
  if (!resource) throw problem(404, 'INVALID_RESOURCE_ID', 'The resource does not exist.')
  return resource
}

export function orderOf({ account }: World, id: string) {
  const payment = account.find(id)
  return existing(payment?.forgotten ? undefined : payment)
}

/**
 * Idempotency: a repeated request id gets the first successful response again, even if the body
 * differs.
 */
function once({ state }: World, request: Request, act: () => { id: string; status: string }) {
  const requestId = request.headers['paypal-request-id']
  const { pathname } = request.url
  const first = requestId ? state.answers[`${pathname} ${requestId}`] : undefined
  if (first) return ok(first.reply.body)

  const made = act()
  const whole = request.headers.prefer === 'return=representation'
  const reply = ok(whole ? made : { id: made.id, status: made.status }, 201)
  if (requestId) state.answers[`${pathname} ${requestId}`] = { request: pathname, reply }
  return reply
}

function issueToken({ headers, text }: Request) {
  const credentials = btoa(`${KEYS.PAYPAL_CLIENT_ID}:${KEYS.PAYPAL_CLIENT_SECRET}`)
  const form = new URLSearchParams(text)
  if (headers.authorization !== `Basic ${credentials}`) {
    const error_description = 'Client Authentication failed'
    throw new Refusal(401, { error: 'invalid_client', error_description })
  }
  if (form.get('grant_type') !== 'client_credentials') {
    throw new Refusal(400, { error: 'unsupported_grant_type' })
  }
  return form.get('response_type') === 'client_token'
    ? ok({ access_token: CLIENT_TOKEN, expires_in: 900 })
    : ok({ access_token: ACCESS_TOKEN, expires_in: 32_400 })
}

function createOrder(world: World, request: Request) {
  const [{ amount, description, custom_id, invoice_id }] = readBody(
    request,
    orderRequest,
  ).purchase_units
  return once(world, request, () =>
    orderObject(
      world.account.create({ ...amount, description, references: { custom_id, invoice_id } }),
    ),
  )
}

const invoiceIsPaid = ({ account }: World, { references: { invoice_id } }: Payment) =>
  invoice_id !== undefined &&
  account.payments().some((other) => other.charge && other.references.invoice_id === invoice_id)

function captureOrder(world: World, request: Request, id: string) {
  readBody(request, z.object({}))
  const payment = orderOf(world, id)
  return once(world, request, () => {
    if (payment.charge) throw problem(422, 'ORDER_ALREADY_CAPTURED', 'Order already captured.')
    if (payment.status !== 'approved' || !payment.approval) {
      throw problem(422, 'ORDER_NOT_APPROVED', 'The payer has not yet approved the order.')
    }
    if (invoiceIsPaid(world, payment)) {
      throw problem(422, 'DUPLICATE_INVOICE_ID', 'The invoice id has been paid before.')
    }
    world.account.charge(payment, payment.approval)
    if (payment.declined) throw problem(422, 'INSTRUMENT_DECLINED', 'The instrument was declined.')
    return orderObject(payment)
  })
}

function refundCapture(world: World, request: Request, id: string) {
  const { account, faults } = world
  const { amount, ...references } = readBody(request, refundRequest)
  const payment = existing(account.findByCharge(id))
  return once(world, request, () => {
    const amountCents = amount?.amountCents ?? refundableCents(payment)
    const obstacle = refundObstacle(payment, amountCents)
    const { invoice_id } = references
    if (obstacle) throw problem(422, OBSTACLES[obstacle][0], OBSTACLES[obstacle][1])
    if (amount && amount.currency !== payment.currency) {
      throw problem(422, 'REFUND_CAPTURE_CURRENCY_MISMATCH', 'The currency must be the same.')
    }
    if (invoice_id && payment.refunds.some((it) => it.references.invoice_id === invoice_id)) {
      throw problem(422, 'DUPLICATE_INVOICE_ID', 'The invoice id has been refunded before.')
    }
    if (faults.refunds === 'refuse') {
      throw problem(422, 'REFUND_FAILED_INSUFFICIENT_FUNDS', 'The balance is too low.')
    }
    const refund = account.refund(payment, amountCents, references, faults.refunds === 'pending')
    return refundObject(payment, refund)
  })
}

function listDisputes({ account }: World, { url }: Request) {
  const payment = account.findByCharge(url.searchParams.get('disputed_transaction_id') ?? '')
  return ok({ items: payment?.disputes.map(({ id }) => ({ dispute_id: id })) ?? [] })
}

function pastEvents(payment: Payment) {
  const { status, charge, refunds } = payment
  const type = status === 'paid' ? 'COMPLETED' : status === 'pending' ? 'PENDING' : 'DECLINED'
  return [
    ...(charge
      ? [{ ...captureEvent(payment, type), create_time: charge.createdAt ?? '1970' }]
      : []),
    ...refunds
      .filter((refund) => refund.status !== 'pending')
      .map((refund) => ({
        ...refundEvent(payment, { ...refund, status: 'done' }),
        create_time: refund.createdAt,
      })),
  ]
}

/** Lists events, newest first. */
function listEvents({ account }: World, { url: { searchParams: query } }: Request) {
  const from = Date.parse(query.get('start_time') ?? '1970')
  const until = Date.parse(query.get('end_time') ?? '9999')
  const events = account
    .payments()
    .flatMap(pastEvents)
    .filter(({ event_type }) => event_type === query.get('event_type'))
    .filter(({ create_time: time }) => Date.parse(time) >= from && Date.parse(time) <= until)
    .sort((a, b) => b.create_time.localeCompare(a.create_time))
  return ok({ events: events.slice(0, Number(query.get('page_size') ?? 10)) })
}

const routes = (world: World): Routes => ({
  'POST /v2/checkout/orders': (request) => createOrder(world, request),
  'GET /v2/checkout/orders/{id}': (_, id) => ok(orderObject(orderOf(world, id))),
  'POST /v2/checkout/orders/{id}/capture': (request, id) => captureOrder(world, request, id),
  'GET /v2/payments/captures/{id}': (_, id) =>
    ok(captureObject(existing(world.account.findByCharge(id)))),
  'POST /v2/payments/captures/{id}/refund': (request, id) => refundCapture(world, request, id),
  'GET /v2/payments/refunds/{id}': (_, id) => {
    const { payment, refund } = existing(world.account.findRefund(id))
    return ok(refundObject(payment, refund))
  },
  'GET /v1/customer/disputes': (request) => listDisputes(world, request),
  'GET /v1/customer/disputes/{id}': (_, id) => {
    const { payment, dispute } = existing(world.account.findDispute(id))
    return ok(disputeObject(payment, dispute))
  },
  'GET /v1/notifications/webhooks-events': (request) => listEvents(world, request),
  'POST /v1/notifications/verify-webhook-signature': verifySignature,
})

export function api(world: World, request: Request) {
  if (request.method === 'POST' && request.url.pathname === '/v1/oauth2/token') {
    return issueToken(request)
  }
  if (request.headers.authorization !== `Bearer ${ACCESS_TOKEN}`) {
    throw new Refusal(401, { error: 'invalid_token', error_description: 'The token is not valid.' })
  }
  return route(routes(world), request)
}
