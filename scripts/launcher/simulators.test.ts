import { expect, it } from 'vitest'
import { parseEnv } from '@/lib/env'
import { providersToSimulate, simulatedIn } from './simulators'

const paypal = { PAYPAL_CLIENT_ID: 'id', PAYPAL_CLIENT_SECRET: 'secret', PAYPAL_WEBHOOK_ID: 'W1' }
const meta = { META_ACCESS_TOKEN: 'token', META_AD_ACCOUNT_ID: '1', META_PAGE_ID: '2' }

it.each([
  [{}, ['stripe', 'paypal', 'google', 'facebook']],
  [{ HOST: '::1', SITE_URL: 'http://[::1]:3000' }, ['stripe', 'paypal', 'google', 'facebook']],
  [paypal, ['stripe', 'google', 'facebook']],
  [meta, ['stripe', 'paypal', 'google']],
  [{ HOST: '0.0.0.0' }, []],
  [{ SITE_URL: 'https://tours.example.com' }, []],
  [{ SITE_URL: 'http://127.0.0.1.example.com' }, []],
])('with %o simulates %o', (variables, names) => {
  expect(providersToSimulate(parseEnv(variables))).toEqual(names)
})

it('names what is simulated', () => {
  const url = 'http://127.0.0.1:1'
  expect(simulatedIn({ STRIPE_API_URL: url, GOOGLE_API_URL: url, META_API_URL: url })).toBe(
    'Stripe, Google Ads and Meta',
  )
  expect(simulatedIn(paypal)).toBe('')
})
