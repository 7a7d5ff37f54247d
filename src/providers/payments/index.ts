import { env } from '@/lib/env'
import { paypalProvider } from '../paypal/provider'
import { stripeProvider } from '../stripe/provider'
import { paypalSettings, stripeSettings } from './settings'
import { type PaymentProvider, ProviderError, type ProviderName } from './types'

export * from './types'

function connect() {
  const stripe = stripeSettings(env())
  const paypal = paypalSettings(env())
  return { stripe: stripe && stripeProvider(stripe), paypal: paypal && paypalProvider(paypal) }
}

let connected: ReturnType<typeof connect> | undefined

const providers = () => (connected ??= connect())

/** Returns undefined if the provider is switched off. */
export const paymentProvider = (name: ProviderName): PaymentProvider | undefined =>
  providers()[name]

/** A short-lived token that is safe to give to a browser. */
export async function paypalClientToken(): Promise<string> {
  const { paypal } = providers()
  if (!paypal) throw new ProviderError('refused', 'PayPal is not set up.')
  return paypal.clientToken()
}
