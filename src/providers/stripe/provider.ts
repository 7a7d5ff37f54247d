import Stripe from 'stripe'
import { loaded } from '@/lib/cms/relation'
import { earlierRefund, outcomeOf, TIMEOUT_MS } from '../payments/outcome'
import { writePurpose } from '../payments/purpose'
import { standInScript, type StripeSettings } from '../payments/settings'
import { type PaymentProvider, ProviderError } from '../payments/types'
import { readFee } from './fees'
import { paymentNamedIn, toDispute, toPayment, toRefund } from './translate'

function addressOf(simulatorUrl: string) {
  const { hostname, port, protocol } = new URL(simulatorUrl)
  const secure = protocol === 'https:'
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: port || (secure ? 443 : 80),
    protocol: secure ? 'https' : 'http',
  } as const
}

async function withProviderErrors<T>(request: Promise<T>): Promise<T> {
  try {
    return await request
  } catch (cause) {
    const status = cause instanceof Stripe.errors.StripeError ? cause.statusCode : undefined
    const reason = cause instanceof Error ? cause.message : String(cause)
    throw new ProviderError(outcomeOf(status), `Stripe: ${reason}`, { cause })
  }
}

const all = <T>(list: Stripe.ApiListPromise<T>) =>
  withProviderErrors(list.autoPagingToArray({ limit: 1000 }))

export function stripeProvider(settings: StripeSettings): PaymentProvider {
  const stripe = new Stripe(settings.secretKey, {
    timeout: TIMEOUT_MS,
    // The library must not retry: a visitor is waiting, and jobs have their own retries.
    maxNetworkRetries: 0,
    telemetry: false,
    ...(settings.simulatorUrl && addressOf(settings.simulatorUrl)),
  })

  const refundsOf = async (id: string) =>
    (await all(stripe.refunds.list({ payment_intent: id, limit: 100 }))).map(toRefund).reverse()

  const disputesOf = async (id: string) =>
    (await all(stripe.disputes.list({ payment_intent: id, limit: 100 }))).map(toDispute).reverse()

  return {
    name: 'stripe',
    mode: settings.mode,
    browser: { publicKey: settings.publishableKey, ...standInScript(settings.simulatorUrl) },

    async create({ attemptId, amountCents, description, purpose }) {
      const intent = await withProviderErrors(
        stripe.paymentIntents.create(
          {
            amount: amountCents,
            currency: 'eur',
            description: description.slice(0, 1000).toWellFormed(),
            // Apple Pay and Google Pay count as cards.
            allowed_payment_method_types: ['card'],
            metadata: { attempt_id: attemptId, ...(purpose && { purpose: writePurpose(purpose) }) },
          },
          { idempotencyKey: `attempt-${attemptId}` },
        ),
      )
      return { id: intent.id, clientSecret: intent.client_secret ?? undefined }
    },

    async clientSecret(id) {
      const { client_secret } = await withProviderErrors(stripe.paymentIntents.retrieve(id))
      if (!client_secret) throw new ProviderError('refused', 'Stripe gave no client secret.')
      return client_secret
    },

    async fetch(id) {
      const intent = await withProviderErrors(
        stripe.paymentIntents.retrieve(id, { expand: ['latest_charge.refunds'] }),
      )
      const payment = toPayment(intent)
      if (!payment.charge) return payment
      // The charge includes its first ten refunds, which usually saves a request.
      const first = loaded(intent.latest_charge)?.refunds
      const [refunds, disputes] = await Promise.all([
        first && !first.has_more ? first.data.map(toRefund).reverse() : refundsOf(id),
        disputesOf(id),
      ])
      return { ...payment, refunds, disputes }
    },

    fee: (movement) => withProviderErrors(readFee(stripe, movement)),

    async paymentsSince(since) {
      const found: { paymentId: string }[] = []
      const created = { gte: Math.floor(since.getTime() / 1000) }
      await withProviderErrors(
        stripe.paymentIntents.list({ created, limit: 100 }).autoPagingEach(({ id, status }) => {
          if (status === 'succeeded' || status === 'processing') found.push({ paymentId: id })
        }),
      )
      return found.reverse()
    },

    async cancel(id) {
      await stripe.paymentIntents.cancel(id).catch(() => undefined)
    },

    async capture() {},

    async refund({ paymentId, chargeId, amountCents, key }) {
      const earlier = await earlierRefund(key, () => refundsOf(paymentId))
      if (earlier) return earlier
      const request = { charge: chargeId, amount: amountCents, metadata: { refund_key: key } }
      const options = { idempotencyKey: `refund-${key}` }
      return toRefund(await withProviderErrors(stripe.refunds.create(request, options)))
    },

    async readWebhook(headers, body) {
      let event: Stripe.Event
      try {
        const signature = headers.get('stripe-signature') ?? ''
        event = stripe.webhooks.constructEvent(body, signature, settings.webhookSecret)
      } catch {
        return 'bad-signature'
      }
      return { eventId: event.id, ...paymentNamedIn(event) }
    },
  }
}
