import { env } from '@/lib/env'
import { paypalSettings, stripeSettings } from './settings'

type Directive = 'script-src' | 'frame-src' | 'connect-src' | 'img-src' | 'style-src'
type Sources = Partial<Record<Directive, string[]>>

const STRIPE_SCRIPTS = ['https://js.stripe.com', 'https://*.js.stripe.com']
const STRIPE: Sources = {
  'script-src': STRIPE_SCRIPTS,
  'frame-src': [...STRIPE_SCRIPTS, 'https://hooks.stripe.com'],
  'connect-src': ['https://api.stripe.com'],
}

const PAYPAL_HOSTS = ['https://*.paypal.com', 'https://*.paypalobjects.com', 'https://*.venmo.com']
const PAYPAL: Sources = {
  'script-src': PAYPAL_HOSTS,
  'frame-src': PAYPAL_HOSTS,
  'connect-src': PAYPAL_HOSTS,
  'img-src': PAYPAL_HOSTS,
  'style-src': PAYPAL_HOSTS,
}

function sourcesOf(settings: { simulatorUrl?: string } | undefined, real: Sources): Sources {
  if (!settings) return {}
  const { simulatorUrl } = settings
  return simulatorUrl ? { 'script-src': [simulatorUrl], 'connect-src': [simulatorUrl] } : real
}

/** What the content security policy must allow for the providers that are switched on. */
export function paymentPolicySources(): Sources {
  const sources = { ...sourcesOf(stripeSettings(env()), STRIPE) }
  for (const [name, hosts] of Object.entries(sourcesOf(paypalSettings(env()), PAYPAL))) {
    sources[name as Directive] = [...(sources[name as Directive] ?? []), ...hosts]
  }
  return sources
}
