import { refundableCents, refundObstacle } from '../account'
import type { World } from '../dialect'
import { ok, Refusal, type Reply, replyOf, type Request, route, type Routes } from '../../http'
import type { Payment } from '../state'
import { chargeTransaction, refundTransactions } from './balance'
import { chargeObject, disputeObject, intentObject, KEYS, refundObject } from './objects'
import { invalid, readAmount, readMetadata, readParameters, required } from './parameters'

const MINIMUM_CENTS = 50

const INTENT_PARAMETERS = [
  'amount',
  'currency',
  'description',
  'metadata',
  'allowed_payment_method_types',
]

const OBSTACLES = {
  unpaid: ['charge_not_refundable', 'This payment does not have a successful charge to refund.'],
  disputed: ['charge_disputed', 'The charge has been charged back; cannot issue a refund.'],
  spent: ['charge_already_refunded', 'The charge has already been refunded.'],
  'too-much': ['amount_too_large', 'Refund amount is greater than unrefunded amount on charge.'],
} as const

function existing<T>(found: T | undefined, id: string) {
  if (!found) throw invalid('resource_missing', `No such object: '${id}'`, 404)
  return found
}

/**
 * Idempotency: a repeated key gets the first response again, even if that was an error. Call this
 * after validation, because Stripe does not store validation errors.
 */
function once({ state }: World, request: Request, act: () => Reply): Reply {
  const key = request.headers['idempotency-key']
  if (typeof key !== 'string') return act()
  if (key.length > 255) throw invalid('parameter_invalid_string', 'The key is too long.')

  const parameters = new URLSearchParams(request.text)
  parameters.sort()
  const fingerprint = `${request.url.pathname}?${parameters}`
  const first = state.answers[`key ${key}`]
  if (first?.request === fingerprint) return first.reply
  if (first) {
    const message = 'An idempotency key can only be used with the parameters of its first use.'
    throw new Refusal(400, { error: { type: 'idempotency_error', message } })
  }
  let reply: Reply
  try {
    reply = act()
  } catch (error) {
    reply = replyOf(error)
  }
  state.answers[`key ${key}`] = { request: fingerprint, reply }
  return reply
}

/** Returns one page of a list, newest first. */
function page(request: Request, parameters: URLSearchParams, oldestFirst: { id: string }[]) {
  const limit = Math.min(Number(parameters.get('limit') ?? 10), 100)
  const items = oldestFirst.toReversed()
  const rest = items.slice(items.findIndex((it) => it.id === parameters.get('starting_after')) + 1)
  const url = request.url.pathname
  return ok({ object: 'list', url, data: rest.slice(0, limit), has_more: rest.length > limit })
}

function list({ account }: World, request: Request, of: (payment: Payment) => { id: string }[]) {
  const parameters = readParameters(request, ['payment_intent', 'limit', 'starting_after'])
  const id = required(parameters, 'payment_intent')
  return page(request, parameters, of(existing(account.find(id), id)))
}

function listIntents({ account }: World, request: Request) {
  const parameters = readParameters(request, ['created', 'limit', 'starting_after'])
  const from = Number(parameters.get('created[gte]'))
  const intents = account.payments().map(intentObject)
  return page(
    request,
    parameters,
    intents.filter(({ created }) => created >= from),
  )
}

function readIntent({ account }: World, request: Request, id: string) {
  const path = readParameters(request, ['expand']).get('expand[0]')
  if (path && !/^latest_charge(\.refunds)?$/.test(path))
    throw invalid('parameter_unknown', `This property cannot be expanded (${path}).`)
  const payment = existing(account.find(id), id)
  if (!path || !payment.charge) return ok(intentObject(payment))
  const all = payment.refunds.map((refund) => refundObject(payment, refund)).reverse()
  const refunds = { object: 'list', data: all.slice(0, 10), has_more: all.length > 10 }
  const latest_charge = { ...chargeObject(payment), ...(path.endsWith('refunds') && { refunds }) }
  return ok({ ...intentObject(payment), latest_charge })
}

/** Answers with an object, in which the property that `expand` names is a whole object too. */
function expanded(request: Request, object: object, expandable: Record<string, unknown>) {
  const path = readParameters(request, ['expand']).get('expand[0]')
  if (path && !Object.hasOwn(expandable, path))
    throw invalid('parameter_unknown', `This property cannot be expanded (${path}).`)
  return ok({ ...object, ...(path && { [path]: expandable[path] }) })
}

function readCharge({ account }: World, request: Request, id: string) {
  const payment = existing(account.findByCharge(id), id)
  return expanded(request, chargeObject(payment), {
    balance_transaction: chargeTransaction(payment),
  })
}

function readRefund({ account }: World, request: Request, id: string) {
  const { payment, refund } = existing(account.findRefund(id), id)
  return expanded(request, refundObject(payment, refund), {
    failure_balance_transaction: undefined,
    ...refundTransactions(payment, refund),
  })
}

function readDispute({ account }: World, request: Request, id: string) {
  const { payment, dispute } = existing(account.findDispute(id), id)
  return expanded(request, disputeObject(payment, dispute), {})
}

function createIntent(world: World, request: Request) {
  const parameters = readParameters(request, INTENT_PARAMETERS)
  const amountCents = readAmount(required(parameters, 'amount'))
  const currency = required(parameters, 'currency').toLowerCase()
  const references = readMetadata(parameters)
  const description = parameters.get('description') ?? undefined
  if (amountCents < MINIMUM_CENTS)
    throw invalid('amount_too_small', 'Amount must be at least €0.50')
  return once(world, request, () =>
    ok(intentObject(world.account.create({ amountCents, currency, references, description }))),
  )
}

function cancelIntent(world: World, request: Request, id: string) {
  readParameters(request, ['cancellation_reason'])
  const payment = existing(world.account.find(id), id)
  return once(world, request, () => {
    if (payment.status !== 'open') {
      const message = `A PaymentIntent with status ${intentObject(payment).status} cannot be canceled.`
      throw invalid('payment_intent_unexpected_state', message)
    }
    world.account.cancel(payment)
    return ok(intentObject(payment))
  })
}

function createRefund(world: World, request: Request) {
  const { account, faults } = world
  const parameters = readParameters(request, ['charge', 'amount', 'metadata', 'reason'])
  const chargeId = required(parameters, 'charge')
  const payment = existing(account.findByCharge(chargeId), chargeId)
  const amount = parameters.get('amount')
  const amountCents = amount === null ? refundableCents(payment) : readAmount(amount)
  const references = readMetadata(parameters)
  return once(world, request, () => {
    const obstacle = refundObstacle(payment, amountCents)
    if (obstacle) throw invalid(OBSTACLES[obstacle][0], OBSTACLES[obstacle][1])
    if (faults.refunds === 'refuse') {
      throw invalid('balance_insufficient', 'The balance is too low for this refund.')
    }
    const refund = account.refund(payment, amountCents, references, faults.refunds === 'pending')
    return ok(refundObject(payment, refund))
  })
}

const routes = (world: World): Routes => ({
  'POST /v1/payment_intents': (request) => createIntent(world, request),
  'POST /v1/payment_intents/{id}/cancel': (request, id) => cancelIntent(world, request, id),
  'GET /v1/payment_intents/{id}': (request, id) => readIntent(world, request, id),
  'GET /v1/payment_intents': (request) => listIntents(world, request),
  'GET /v1/charges/{id}': (request, id) => readCharge(world, request, id),
  'GET /v1/refunds/{id}': (request, id) => readRefund(world, request, id),
  'GET /v1/disputes/{id}': (request, id) => readDispute(world, request, id),
  'POST /v1/refunds': (request) => createRefund(world, request),
  'GET /v1/refunds': (request) =>
    list(world, request, (payment) => payment.refunds.map((it) => refundObject(payment, it))),
  'GET /v1/disputes': (request) =>
    list(world, request, (payment) => payment.disputes.map((it) => disputeObject(payment, it))),
})

export function api(world: World, request: Request) {
  if (request.headers.authorization !== `Bearer ${KEYS.STRIPE_SECRET_KEY}`) {
    throw invalid('api_key_invalid', 'Invalid API Key provided.', 401)
  }
  return route(routes(world), request)
}
