import type { NetworkName } from '@/providers/ads/types'
import type { ProviderName } from '@/providers/payments/types'
import type { AdControls } from '../../scripts/simulators/ads/control'
import { type AdSimulatorOptions, startAdSimulator } from '../../scripts/simulators/ads/start'
import { CONTROL_HEADER } from '../../scripts/simulators/control-calls'
import type { Controls } from '../../scripts/simulators/payments/control'
import { type SimulatorOptions, startSimulator } from '../../scripts/simulators/payments/start'
import { setting } from './site'

type Remote<Local extends Record<string, (...args: never[]) => unknown>> = {
  [Name in keyof Local]: (
    ...args: Parameters<Local[Name]>
  ) => Promise<Awaited<ReturnType<Local[Name]>>>
}

/** Each control is described in scripts/simulators/payments/control.ts. */
type SimulatorControl = Remote<Controls>

/** Each control is described in scripts/simulators/ads/control.ts. */
type AdSimulatorControl = Remote<AdControls>

const caller =
  (url: () => string) =>
  (name: string) =>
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

function controlOf(url: () => string): SimulatorControl {
  const call = caller(url)
  return {
    pay: call('pay'),
    resolvePending: call('resolvePending'),
    expire: call('expire'),
    postFee: call('postFee'),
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
    reads: call('reads'),
    reset: call('reset'),
  }
}

function adControlOf(url: () => string): AdSimulatorControl {
  const call = caller(url)
  return {
    addFault: call('addFault'),
    behave: call('behave'),
    recover: call('recover'),
    grant: call('grant'),
    expireAccessTokens: call('expireAccessTokens'),
    revoke: call('revoke'),
    setCurrency: call('setCurrency'),
    setFigures: call('setFigures'),
    setStatusInDashboard: call('setStatusInDashboard'),
    setLimitsInDashboard: call('setLimitsInDashboard'),
    widenInDashboard: call('widenInDashboard'),
    renameListsInDashboard: call('renameListsInDashboard'),
    review: call('review'),
    spendToday: call('spendToday'),
    books: call('books'),
    reset: call('reset'),
  }
}

/**
 * The simulators of the shared site. A test that changes faults or webhooks must call `reset`
 * afterwards.
 */
export const simulators: Record<ProviderName, SimulatorControl> = {
  stripe: controlOf(() => setting('STRIPE_API_URL')),
  paypal: controlOf(() => setting('PAYPAL_API_URL')),
}

/**
 * Starts a simulator for one test. It sends no webhooks unless it is given a URL. For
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

/**
 * The ad simulators of the shared site. A test that changes faults or behaviours must call
 * `recover` afterwards.
 */
export const adSimulators: Record<NetworkName, AdSimulatorControl> = {
  google: adControlOf(() => setting('GOOGLE_API_URL')),
  facebook: adControlOf(() => setting('META_API_URL')),
}

/** Starts an ad simulator for one test. Its `settings` are used like a payment simulator's. */
export async function startPrivateAdSimulator(name: NetworkName, options: AdSimulatorOptions = {}) {
  const simulator = await startAdSimulator(name, {
    schemas: process.env.PROVIDER_SCHEMAS,
    ...options,
  })
  return { ...simulator, ...adControlOf(() => simulator.url) }
}

export type PrivateAdSimulator = Awaited<ReturnType<typeof startPrivateAdSimulator>>
