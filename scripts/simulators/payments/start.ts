import type { ProviderName } from '@/providers/payments/types'
import { loadState, saveState } from '../state-file'
import { openAccount } from './account'
import { controls } from './control'
import { paypalDialect } from './paypal/dialect'
import { serve } from './server'
import { emptyState } from './state'
import { stripeDialect } from './stripe/dialect'
import { startWebhooks } from './webhooks'

export type SimulatorOptions = {
  /** Without a URL, no webhooks are sent. */
  webhookUrl?: string
  /** Without a file, payments are lost when the simulator stops. */
  stateFile?: string
  /** The folder that PROVIDER_SCHEMAS names. */
  schemas?: string
  /** Without a port, a free one is used. */
  port?: number
}

/** Runs a provider's simulator in this process, on loopback. */
export async function startSimulator(name: ProviderName, options: SimulatorOptions = {}) {
  const dialect = name === 'stripe' ? stripeDialect : await paypalDialect(options.schemas)
  const state = loadState(options.stateFile, emptyState(), 'payments')
  const save = () => saveState(options.stateFile, state)
  const webhooks = startWebhooks({ url: options.webhookUrl, state, sign: dialect.sign, save })
  const account = openAccount(state, dialect.newId, (paymentEvent) =>
    dialect.events(paymentEvent).forEach(webhooks.add),
  )
  const world = { state, account, faults: {}, reads: 0 }
  const server = await serve(
    { dialect, world, controls: controls(world, dialect, webhooks), save },
    options.port,
  )

  return {
    url: server.url,
    settings: dialect.settings(server.url),
    /** Closes the port and sends no webhooks until `resume`. Payments are kept. */
    interrupt() {
      webhooks.behave('hold')
      return server.close()
    },
    async resume() {
      await server.reopen()
      webhooks.behave('deliver')
    },
    stop() {
      webhooks.stop()
      return server.close()
    },
  }
}
