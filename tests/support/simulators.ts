import type { ProviderName } from '@/providers/payments/types'
import { CONTROL_HEADER, type Controls } from '../../scripts/simulators/payments/control'
import { type SimulatorOptions, startSimulator } from '../../scripts/simulators/payments/start'

/** Each control is described in scripts/simulators/payments/control.ts. */
export type SimulatorControl = {
  [Name in keyof Controls]: (
    ...args: Parameters<Controls[Name]>
  ) => Promise<Awaited<ReturnType<Controls[Name]>>>
}

function controlOf(url: () => string): SimulatorControl {
  const call =
    (name: keyof Controls) =>
    async (...args: unknown[]) => {
      const response = await fetch(`${url()}/control/${name}`, {
        method: 'POST',
        headers: { [CONTROL_HEADER]: '1' },
        body: JSON.stringify(args),
      })
      const { result, message } = await response.json()
      if (!response.ok) throw new Error(`${name}: ${message}`)
      return result
    }

  return {
    pay: call('pay'),
    resolvePending: call('resolvePending'),
    expire: call('expire'),
    forgetIdempotencyKeys: call('forgetIdempotencyKeys'),
    refundInDashboard: call('refundInDashboard'),
    completeRefund: call('completeRefund'),
    failRefund: call('failRefund'),
    openDispute: call('openDispute'),
    closeDispute: call('closeDispute'),
    setFaults: call('setFaults'),
    setWebhooks: call('setWebhooks'),
    releaseWebhooks: call('releaseWebhooks'),
    books: call('books'),
    reset: call('reset'),
  }
}

const addressIn = (name: string) => () => {
  const url = process.env[name]
  if (url) return url
  throw new Error(`${name} is not set. Use "npm test", or export what "npm test -- site" prints.`)
}

/** The simulators of the run's shared site. A test that sets faults or webhooks calls `reset`. */
export const simulators: Record<ProviderName, SimulatorControl> = {
  stripe: controlOf(addressIn('STRIPE_API_URL')),
  paypal: controlOf(addressIn('PAYPAL_API_URL')),
}

/**
 * A simulator of the test's own, which sends no webhooks unless given an address. For
 * `paymentProvider` to use it, put its `settings` in `process.env` before `env()` is first called.
 */
export async function startPrivateSimulator(name: ProviderName, options: SimulatorOptions = {}) {
  const simulator = await startSimulator(name, {
    schemas: process.env.PROVIDER_SCHEMAS,
    ...options,
  })
  return { ...simulator, ...controlOf(() => simulator.url) }
}

export type PrivateSimulator = Awaited<ReturnType<typeof startPrivateSimulator>>
