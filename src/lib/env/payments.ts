import { z } from 'zod'
import { incompleteSettings } from './incomplete-settings'

const key = (pattern: RegExp, message: string) =>
  z.string().trim().regex(pattern, message).optional()

const word = key(/^\S+$/, 'must not contain spaces')

export const paymentKeys = {
  STRIPE_SECRET_KEY: key(/^[sr]k_(test|live)_\S+$/, 'must start with sk_test_ or sk_live_'),
  STRIPE_PUBLISHABLE_KEY: key(/^pk_(test|live)_\S+$/, 'must start with pk_test_ or pk_live_'),
  STRIPE_WEBHOOK_SECRET: key(/^whsec_\S+$/, 'must start with whsec_'),
  PAYPAL_CLIENT_ID: word,
  PAYPAL_CLIENT_SECRET: word,
  PAYPAL_WEBHOOK_ID: key(/^[a-z\d]{1,50}$/i, "must be the webhook's id: letters and digits"),
  PAYPAL_ENVIRONMENT: z.enum(['sandbox', 'live'], 'must be sandbox or live').default('sandbox'),
}

type Name = keyof typeof paymentKeys | 'STRIPE_API_URL' | 'PAYPAL_API_URL'

const PROVIDERS: { keys: Name[]; extras: Name[] }[] = [
  {
    keys: ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET'],
    extras: ['STRIPE_API_URL'],
  },
  {
    keys: ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID'],
    extras: ['PAYPAL_API_URL'],
  },
]

const isLive = (stripeKey: string | undefined) => /^.k_live_/.test(stripeKey ?? '')

/** Returns a message if the payment settings are each valid but do not fit together. */
export function paymentSettingsProblem(settings: Partial<Record<Name, string>>) {
  const incomplete = incompleteSettings(settings, PROVIDERS)
  if (incomplete) return incomplete
  if (isLive(settings.STRIPE_SECRET_KEY) !== isLive(settings.STRIPE_PUBLISHABLE_KEY)) {
    return 'STRIPE_PUBLISHABLE_KEY and STRIPE_SECRET_KEY must both be test keys or both be live keys.'
  }
  if (settings.STRIPE_API_URL && isLive(settings.STRIPE_SECRET_KEY)) {
    return 'STRIPE_API_URL is for a simulator, and must not be set with live keys.'
  }
  if (settings.PAYPAL_API_URL && settings.PAYPAL_ENVIRONMENT === 'live') {
    return 'PAYPAL_API_URL is for a simulator, and must not be set when PAYPAL_ENVIRONMENT is live.'
  }
  return undefined
}
