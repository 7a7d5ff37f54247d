import { expect, it } from 'vitest'
import { parseEnv } from '@/lib/env'
import { googleSettings, metaSettings } from './settings'

const google = {
  GOOGLE_CLIENT_ID: 'id',
  GOOGLE_CLIENT_SECRET: 'secret',
  GOOGLE_ADS_CUSTOMER_ID: '123-456-7890',
}
const meta = { META_ACCESS_TOKEN: 'token', META_AD_ACCOUNT_ID: 'act_12', META_PAGE_ID: '34' }

it('is off without keys, live with them, and takes ids as the networks print them', () => {
  expect([googleSettings(parseEnv({})), metaSettings(parseEnv({}))]).toEqual([undefined, undefined])
  expect(googleSettings(parseEnv(google))).toMatchObject({ mode: 'live', customerId: '1234567890' })
  expect(metaSettings(parseEnv(meta))).toMatchObject({ mode: 'live', account: 'act_12' })
  expect(metaSettings(parseEnv({ ...meta, META_API_URL: 'http://127.0.0.1:1' }))?.mode).toBe(
    'simulated',
  )
})

it.each([
  [{ GOOGLE_CLIENT_ID: 'id' }, 'GOOGLE_CLIENT_SECRET must be set when GOOGLE_CLIENT_ID is.'],
  [{ META_PIXEL_ID: '1' }, 'META_ACCESS_TOKEN must be set when META_PIXEL_ID is.'],
  [
    { ...google, GOOGLE_ADS_CUSTOMER_ID: '123' },
    'GOOGLE_ADS_CUSTOMER_ID must be ten digits, such as 123-456-7890.',
  ],
  [
    { ...meta, META_ACCESS_TOKEN: 'a\nb' },
    'META_ACCESS_TOKEN must be one word, without spaces or accents.',
  ],
])('refuses %o', (variables, message) => {
  expect(() => parseEnv(variables)).toThrow(message)
})
