import { earlierRefund } from '../payments/outcome'
import { writePurpose } from '../payments/purpose'
import { type PayPalSettings, standInScript } from '../payments/settings'
import { type PaymentProvider, ProviderError } from '../payments/types'
import { paypalApi, PayPalError } from './api'
import { readFee } from './fees'
import { paymentsSince } from './payments-since'
import { capturePath, orderPath, readOrder, readPayment } from './read-payment'
import { readWebhook } from './read-webhook'
import * as resources from './resources'
import { DECLINED, euros, fromOrder, refundReference, toRefund } from './translate'

const EXPIRED = 'This PayPal payment has expired. Please start it again.'

const FOR_VISITOR: Record<string, string> = {
  INSTRUMENT_DECLINED: DECLINED,
  PAYER_ACTION_REQUIRED: DECLINED,
  TRANSACTION_REFUSED: DECLINED,
  ORDER_NOT_APPROVED: 'The payment has not been approved at PayPal yet.',
  ORDER_EXPIRED: EXPIRED,
  INVALID_RESOURCE_ID: EXPIRED,
}

// Both errors mean that a duplicate of this request arrived first.
const DUPLICATE_REQUEST = ['PREVIOUS_REQUEST_IN_PROGRESS', 'DUPLICATE_INVOICE_ID']

function unknownIfDuplicate(error: unknown) {
  if (error instanceof PayPalError && DUPLICATE_REQUEST.includes(error.issue ?? '')) {
    return new ProviderError('unknown', error.message, { cause: error })
  }
  return error
}

export function paypalProvider(
  settings: PayPalSettings,
): PaymentProvider & { clientToken(): Promise<string> } {
  const api = paypalApi(settings)

  return {
    name: 'paypal',
    mode: settings.mode,
    browser: { publicKey: settings.clientId, ...standInScript(settings.simulatorUrl) },
    clientToken: api.clientToken,

    async create({ attemptId, amountCents, description, purpose }) {
      const unit = {
        amount: euros(amountCents),
        description: description.replace(/\s+/g, ' ').slice(0, 127).toWellFormed() || undefined,
        custom_id: purpose ? `${attemptId} ${writePurpose(purpose)}` : attemptId,
        // PayPal accepts only one payment for an invoice id, even after it has forgotten the
        // request id.
        invoice_id: attemptId,
      }
      const experience_context = { shipping_preference: 'NO_SHIPPING', user_action: 'PAY_NOW' }
      const request = {
        intent: 'CAPTURE',
        purchase_units: [unit],
        payment_source: { paypal: { experience_context } },
      }
      const requestId = `attempt-${attemptId}`
      const { id } = await api.post('/v2/checkout/orders', resources.order, request, requestId)
      return { id }
    },

    fetch: (id, chargeId) => readPayment(api, id, chargeId),

    fee: (movement) => readFee(api, movement),

    paymentsSince: (since) => paymentsSince(api, since),

    // PayPal cannot cancel an order. That is harmless, because no money moves unless we capture it.
    async cancel() {},

    async capture(id) {
      let order: resources.Order
      try {
        // No request id is sent. An order can be captured only once anyway, and with an id PayPal
        // would replay a decline.
        order = await api.post(`${orderPath(id)}/capture`, resources.order, {})
      } catch (error) {
        if (!(error instanceof PayPalError) || error.outcome === 'unknown') throw error
        if (error.issue === 'ORDER_ALREADY_CAPTURED') return
        const message = FOR_VISITOR[error.issue ?? ''] ?? 'PayPal could not take the payment.'
        throw new ProviderError('refused', message, { cause: error })
      }
      if (fromOrder(order).status === 'cancelled') throw new ProviderError('refused', DECLINED)
    },

    async refund({ paymentId, chargeId, amountCents, key }) {
      const earlier = await earlierRefund(key, async () =>
        (await readOrder(api, paymentId, chargeId)).refunds.map(toRefund),
      )
      if (earlier) return earlier
      const reference = refundReference(key)
      const request = { amount: euros(amountCents), custom_id: reference, invoice_id: reference }
      try {
        const path = `${capturePath(chargeId)}/refund`
        return { ...toRefund(await api.post(path, resources.refund, request, reference)), key }
      } catch (error) {
        throw unknownIfDuplicate(error)
      }
    },

    readWebhook: (headers, body) => readWebhook(api, settings.webhookId, headers, body),
  }
}
