import net from 'node:net'
import path from 'node:path'
import type { Env } from '@/lib/env'
import { isLoopback } from '@/lib/origins'
import type { ProviderName } from '@/providers/payments/types'
import { startSimulator } from '../simulators/payments/start'
import { DamagedStateError } from '../simulators/payments/state'
import type { Variables } from './children'
import { LaunchError } from './errors'
import { onShutdown } from './shutdown'

/** Those without keys, and none unless the site can be reached from this machine alone. */
export function providersToSimulate(settings: Env): ProviderName[] {
  if (!isLoopback(settings.HOST) || !isLoopback(new URL(settings.SITE_URL).hostname)) return []
  const keys = { stripe: settings.STRIPE_SECRET_KEY, paypal: settings.PAYPAL_CLIENT_ID }
  return (['stripe', 'paypal'] as const).filter((name) => !keys[name])
}

/** Runs the simulators inside the launcher, which saves a process, and gives their settings. */
export async function startPaymentSimulators(given: Variables, settings: Env): Promise<Variables> {
  const host = net.isIPv6(settings.HOST) ? `[${settings.HOST}]` : settings.HOST
  const variables: Variables = {}
  for (const name of providersToSimulate(settings)) {
    const simulator = await startSimulator(name, {
      webhookUrl: `http://${host}:${settings.PORT}/api/webhooks/${name}`,
      stateFile: path.join(settings.DATA_DIR, 'simulators', `${name}.json`),
      schemas: given.PROVIDER_SCHEMAS,
    }).catch((error: unknown) => {
      throw error instanceof DamagedStateError ? new LaunchError(error.message) : error
    })
    onShutdown(simulator.stop)
    Object.assign(variables, simulator.settings)
  }
  return variables
}
