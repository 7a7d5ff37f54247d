import type { PayPalApi } from './api'
import * as resources from './resources'
import { paymentNamedIn } from './translate'

const PAGE = 300
const SECOND_MS = 1000

const stamp = (ms: number) => new Date(ms).toISOString().replace(/\.\d+/, '')

/**
 * PayPal's documented API has no paging here. If a page is full, each half of the time range is
 * requested separately.
 */
async function eventsBetween(
  api: PayPalApi,
  type: string,
  from: number,
  until: number,
): Promise<resources.Event[]> {
  const query = new URLSearchParams({
    event_type: `PAYMENT.CAPTURE.${type}`,
    start_time: stamp(from),
    end_time: stamp(until),
    page_size: String(PAGE),
  })
  const { events } = await api.get(
    `/v1/notifications/webhooks-events?${query}`,
    resources.eventList,
  )
  if (events.length < PAGE || until - from < 2 * SECOND_MS) return events
  const middle = (from + until) / 2
  return [
    ...(await eventsBetween(api, type, from, middle)),
    ...(await eventsBetween(api, type, middle, until)),
  ]
}

/** PayPal has no way to list orders, so they are found through its events. */
export async function paymentsSince(api: PayPalApi, since: Date) {
  const events = []
  const until = Date.now() + SECOND_MS
  for (const type of since.getTime() < until ? ['PENDING', 'COMPLETED'] : [])
    events.push(...(await eventsBetween(api, type, since.getTime(), until)))
  const byOrder = new Map<string, string | undefined>()
  for (const event of events.sort(
    (a, b) => a.create_time?.localeCompare(b.create_time ?? '') ?? 0,
  )) {
    const { paymentId, chargeId } = paymentNamedIn(event)
    if (paymentId) byOrder.set(paymentId, chargeId)
  }
  return [...byOrder].map(([paymentId, chargeId]) => ({ paymentId, chargeId }))
}
