import type { RemotePayment } from '../payments/types'
import { hasStatus, type PayPalApi } from './api'
import * as resources from './resources'
import { fromCapture, fromOrder, paymentNamedIn, toDispute, toRefund } from './translate'

export const orderPath = (id: string) => `/v2/checkout/orders/${encodeURIComponent(id)}`

export const capturePath = (id: string) => `/v2/payments/captures/${encodeURIComponent(id)}`

/**
 * Only an order lists its refunds. Once PayPal has forgotten the order, they can be found only in
 * its recent events.
 */
async function recentRefunds(api: PayPalApi, captureId: string) {
  const { events } = await api.get(
    '/v1/notifications/webhooks-events?event_type=PAYMENT.CAPTURE.REFUNDED&page_size=300',
    resources.eventList,
  )
  const ids = events
    .filter((event) => paymentNamedIn(event).chargeId === captureId)
    .flatMap(({ resource }) => resource?.id ?? [])
  return Promise.all(
    [...new Set(ids)].map((id) =>
      api.get(`/v2/payments/refunds/${encodeURIComponent(id)}`, resources.refund),
    ),
  )
}

export async function readOrder(
  api: PayPalApi,
  id: string,
  captureId: string | undefined,
): Promise<{ payment: RemotePayment; refunds: resources.Refund[] }> {
  try {
    const order = await api.get(orderPath(id), resources.order)
    return { payment: fromOrder(order), refunds: order.purchase_units[0]?.payments?.refunds ?? [] }
  } catch (error) {
    if (!hasStatus(error, 404)) throw error
  }
  if (!captureId) {
    return { payment: { id, status: 'cancelled', refunds: [], disputes: [] }, refunds: [] }
  }
  const [capture, refunds] = await Promise.all([
    api.get(capturePath(captureId), resources.capture),
    recentRefunds(api, captureId),
  ])
  return { payment: fromCapture(id, capture), refunds }
}

async function readDisputes(api: PayPalApi, captureId: string) {
  const query = new URLSearchParams({ disputed_transaction_id: captureId, page_size: '50' })
  try {
    const { items } = await api.get(`/v1/customer/disputes?${query}`, resources.disputeList)
    return await Promise.all(
      items.map(({ dispute_id }) =>
        api.get(`/v1/customer/disputes/${encodeURIComponent(dispute_id)}`, resources.dispute),
      ),
    )
  } catch (error) {
    // If the PayPal app lacks the Disputes permission, payments must still be recorded.
    if (!hasStatus(error, 403)) throw error
    console.warn('PayPal disputes cannot be read. Turn on Disputes for the app at PayPal.')
    return []
  }
}

export async function readPayment(api: PayPalApi, id: string, captureId?: string) {
  const { payment, refunds } = await readOrder(api, id, captureId)
  if (!payment.charge) return payment
  const disputes = await readDisputes(api, payment.charge.id)
  return {
    ...payment,
    refunds: refunds.map(toRefund),
    disputes: disputes.map((dispute) => toDispute(dispute, refunds)),
  }
}
