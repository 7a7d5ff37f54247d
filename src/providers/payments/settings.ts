import type { Env } from '@/lib/env'
import type { ProviderMode } from './types'

export type StripeSettings = {
  mode: ProviderMode
  secretKey: string
  publishableKey: string
  webhookSecret: string
  simulatorUrl?: string
}

export type PayPalSettings = {
  mode: ProviderMode
  clientId: string
  clientSecret: string
  webhookId: string
  simulatorUrl?: string
}

export function stripeSettings(env: Env): StripeSettings | undefined {
  const {
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_PUBLISHABLE_KEY: publishableKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
    STRIPE_API_URL: simulatorUrl,
  } = env
  if (!secretKey || !publishableKey || !webhookSecret) return undefined
  const realMode = publishableKey.startsWith('pk_live_') ? 'live' : 'sandbox'
  const mode = simulatorUrl ? 'simulated' : realMode
  return { mode, secretKey, publishableKey, webhookSecret, simulatorUrl }
}

export function paypalSettings(env: Env): PayPalSettings | undefined {
  const {
    PAYPAL_CLIENT_ID: clientId,
    PAYPAL_CLIENT_SECRET: clientSecret,
    PAYPAL_WEBHOOK_ID: webhookId,
    PAYPAL_API_URL: simulatorUrl,
  } = env
  if (!clientId || !clientSecret || !webhookId) return undefined
  const mode = simulatorUrl ? 'simulated' : env.PAYPAL_ENVIRONMENT
  return { mode, clientId, clientSecret, webhookId, simulatorUrl }
}

export const standInScript = (simulatorUrl: string | undefined) =>
  simulatorUrl ? { scriptUrl: `${simulatorUrl}/browser/stand-in.js` } : {}
