import { expect, it } from 'vitest'
import { parseEnv } from '@/lib/env'
import { providersToSimulate } from './payment-simulators'

const paypal = { PAYPAL_CLIENT_ID: 'id', PAYPAL_CLIENT_SECRET: 'secret', PAYPAL_WEBHOOK_ID: 'W1' }

it.each([
  [{}, ['stripe', 'paypal']],
  [{ HOST: '::1', SITE_URL: 'http://[::1]:3000' }, ['stripe', 'paypal']],
  [paypal, ['stripe']],
  [{ HOST: '0.0.0.0' }, []],
  [{ SITE_URL: 'https://tours.example.com' }, []],
  [{ SITE_URL: 'http://127.0.0.1.example.com' }, []],
])('with %o simulates %o', (variables, names) => {
  expect(providersToSimulate(parseEnv(variables))).toEqual(names)
})
