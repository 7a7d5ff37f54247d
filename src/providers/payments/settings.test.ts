import { afterEach, expect, it, vi } from 'vitest'
import { parseEnv } from '@/lib/env'

const stripe = (kind: string) => ({
  STRIPE_SECRET_KEY: `sk_${kind}_1`,
  STRIPE_PUBLISHABLE_KEY: `pk_${kind}_1`,
  STRIPE_WEBHOOK_SECRET: 'whsec_1',
})
const paypal = { PAYPAL_CLIENT_ID: 'id', PAYPAL_CLIENT_SECRET: 'secret', PAYPAL_WEBHOOK_ID: 'W1' }
const simulator = 'http://127.0.0.1:4300'

async function siteWith(variables: Record<string, string>) {
  const names = Object.keys(process.env).filter((name) => /^(STRIPE|PAYPAL)_/.test(name))
  for (const name of names) vi.stubEnv(name, '')
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  vi.resetModules()
  const { paymentProvider } = await import('./index')
  const { paymentPolicySources } = await import('./policy-sources')
  const modes = [paymentProvider('stripe')?.mode, paymentProvider('paypal')?.mode]
  return { modes, sources: paymentPolicySources() }
}

afterEach(() => vi.unstubAllEnvs())

it.each([
  [{ STRIPE_SECRET_KEY: 'sk_test_1' }, 'STRIPE_PUBLISHABLE_KEY must be set when STRIPE_SECRET_KEY'],
  [{ PAYPAL_API_URL: simulator }, 'PAYPAL_CLIENT_ID must be set when PAYPAL_API_URL is.'],
  [{ ...stripe('test'), STRIPE_PUBLISHABLE_KEY: 'sk_test_1' }, 'must start with pk_test_'],
  [{ ...stripe('test'), STRIPE_SECRET_KEY: 'sk_live_1' }, 'both be test keys'],
  [{ ...stripe('live'), STRIPE_API_URL: simulator }, 'must not be set with live keys'],
  [{ ...paypal, PAYPAL_ENVIRONMENT: 'live', PAYPAL_API_URL: simulator }, 'is for a simulator'],
  [{ ...paypal, PAYPAL_ENVIRONMENT: 'production' }, 'PAYPAL_ENVIRONMENT must be sandbox or live.'],
])('refuses %o', (variables, message) => {
  expect(() => parseEnv(variables)).toThrow(message)
})

it('switches off a provider without keys, and adds nothing to the content security policy', async () => {
  expect(await siteWith({})).toEqual({ modes: [undefined, undefined], sources: {} })
}, 20_000)

it('takes the mode from the keys', async () => {
  const { modes, sources } = await siteWith({ ...stripe('live'), ...paypal })
  expect(modes).toEqual(['live', 'sandbox'])
  expect(sources['script-src']).toEqual(
    expect.arrayContaining(['https://js.stripe.com', 'https://*.paypal.com']),
  )
})

it('the content security policy allows only the simulator when there is one', async () => {
  expect(await siteWith({ ...stripe('test'), STRIPE_API_URL: simulator })).toEqual({
    modes: ['simulated', undefined],
    sources: { 'script-src': [simulator], 'connect-src': [simulator] },
  })
})
