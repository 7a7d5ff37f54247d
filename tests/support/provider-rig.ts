import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { parseEnv } from '@/lib/env'
import { paypalSettings, stripeSettings } from '@/providers/payments/settings'
import type { ProviderName } from '@/providers/payments/types'
import { paypalProvider } from '@/providers/paypal/provider'
import { stripeProvider } from '@/providers/stripe/provider'
import type { SimulatorOptions } from '../../scripts/simulators/payments/start'
import { startPrivateSimulator } from './simulators'

export const PROVIDERS = ['stripe', 'paypal'] as const

export function clientFor(variables: Record<string, string>) {
  const stripe = stripeSettings(parseEnv(variables))
  const paypal = paypalSettings(parseEnv(variables))
  const provider = stripe ? stripeProvider(stripe) : paypal && paypalProvider(paypal)
  if (!provider) throw new Error('The variables switch no provider on.')
  return provider
}

/** Starts a provider's simulator for one test, and returns the real client connected to it. */
export async function rig(name: ProviderName, options?: SimulatorOptions) {
  const simulator = await startPrivateSimulator(name, options)
  onTestFinished(simulator.stop)
  const provider = clientFor(simulator.settings)

  const open = async (amountCents = 43_500, attemptId: string = randomUUID()) =>
    (await provider.create({ attemptId, amountCents, description: 'Georgia, booking fee' })).id

  async function paid(amountCents?: number) {
    const paymentId = await open(amountCents)
    await simulator.pay(paymentId)
    await provider.capture(paymentId)
    const { charge } = await provider.fetch(paymentId)
    if (!charge) throw new Error('The payment did not arrive.')
    return { paymentId, chargeId: charge.id }
  }

  return { simulator, provider, open, paid }
}

/**
 * A stand-in for the site's webhook route. It answers with each of `statuses` in turn, and then
 * with 200.
 */
export async function webhookInbox(statuses: number[] = []) {
  const received: { headers: Headers; body: Buffer }[] = []
  const server = http.createServer(async (request, response) => {
    const headers = new Headers(request.headers as Record<string, string>)
    received.push({ headers, body: await buffer(request) })
    response.writeHead(statuses.shift() ?? 200).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { received, webhookUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }
}
