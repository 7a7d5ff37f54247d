import net from 'node:net'
import path from 'node:path'
import { isLoopback } from '@/lib/base/origins'
import { withAnd } from '@/lib/base/words'
import type { Env } from '@/lib/env'
import { startAdSimulator } from '../simulators/ads/start'
import { startSimulator } from '../simulators/payments/start'
import { DamagedStateError } from '../simulators/state-file'
import type { Variables } from './children'
import { LaunchError } from './errors'
import { onShutdown } from './shutdown'

const PROVIDERS = [
  { name: 'stripe', label: 'Stripe', key: 'STRIPE_SECRET_KEY', address: 'STRIPE_API_URL' },
  { name: 'paypal', label: 'PayPal', key: 'PAYPAL_CLIENT_ID', address: 'PAYPAL_API_URL' },
  { name: 'google', label: 'Google Ads', key: 'GOOGLE_CLIENT_ID', address: 'GOOGLE_API_URL' },
  { name: 'facebook', label: 'Meta', key: 'META_ACCESS_TOKEN', address: 'META_API_URL' },
] as const

/** Names the simulated providers, such as "Stripe and Meta". Returns '' if there are none. */
export const simulatedIn = (variables: Variables) =>
  withAnd(PROVIDERS.filter(({ address }) => variables[address]).map(({ label }) => label))

/**
 * Providers without keys are simulated, but only if the site is reachable from this machine alone.
 */
export function providersToSimulate(settings: Env) {
  if (!isLoopback(settings.HOST) || !isLoopback(new URL(settings.SITE_URL).hostname)) return []
  return PROVIDERS.filter(({ key }) => !settings[key]).map(({ name }) => name)
}

/**
 * Runs the simulators in the launcher's own process, which saves a process, and returns their
 * settings.
 */
export async function startSimulators(given: Variables, settings: Env): Promise<Variables> {
  const host = net.isIPv6(settings.HOST) ? `[${settings.HOST}]` : settings.HOST
  const variables: Variables = {}
  for (const name of providersToSimulate(settings)) {
    const options = {
      stateFile: path.join(settings.DATA_DIR, 'simulators', `${name}.json`),
      schemas: given.PROVIDER_SCHEMAS,
    }
    const webhookUrl = `http://${host}:${settings.PORT}/api/webhooks/${name}`
    const starting =
      name === 'google' || name === 'facebook'
        ? startAdSimulator(name, options)
        : startSimulator(name, { ...options, webhookUrl })
    const simulator = await starting.catch((error: unknown) => {
      throw error instanceof DamagedStateError ? new LaunchError(error.message) : error
    })
    onShutdown(simulator.stop)
    Object.assign(variables, simulator.settings)
  }
  return variables
}
