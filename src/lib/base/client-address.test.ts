import { expect, test } from 'vitest'
import { parseEnv } from '../env'
import { clientAddress } from './client-address'

test.each([
  ['192.0.2.9, 127.0.0.1', 0, '127.0.0.1'],
  ['192.0.2.9, 192.0.2.1, 127.0.0.1', 1, '192.0.2.1'],
  ['127.0.0.1', 2, '127.0.0.1'],
  ['::ffff:192.0.2.1', 0, '192.0.2.1'],
  ['2001:0db8::5', 0, '2001:db8:0:0'],
])('%s behind %i proxies is %s', (header, proxies, address) => {
  expect(clientAddress(new Headers({ 'x-forwarded-for': header }), proxies)).toBe(address)
})

const HTTPS = { SITE_URL: 'https://tours.example' }
const VISITOR = '198.51.100.7'

const addressVia = (peer: string, settings: Record<string, string>) =>
  clientAddress(
    new Headers({ 'x-forwarded-for': `192.0.2.9, ${VISITOR}, ${peer}` }),
    parseEnv(settings).TRUSTED_PROXIES,
  )

test.each([
  '127.0.0.1',
  '::1',
  '10.1.2.3',
  '172.31.0.2',
  '192.168.1.1',
  'fd00::2',
  '::ffff:10.0.0.1',
])('with an https SITE_URL, %s is treated as one proxy', (peer) =>
  expect(addressVia(peer, HTTPS)).toBe(VISITOR),
)

test.each([
  ['203.0.113.5', '203.0.113.5'],
  ['172.32.0.1', '172.32.0.1'],
  ['2001:db8::5', '2001:db8:0:0'],
  ['unknown', 'unknown'],
])('%s is not treated as a proxy, so its X-Forwarded-For is ignored', (peer, address) => {
  expect(addressVia(peer, HTTPS)).toBe(address)
})

test('with an http SITE_URL, no peer is treated as a proxy', () => {
  expect(addressVia('127.0.0.1', {})).toBe('127.0.0.1')
  expect(addressVia('10.0.0.2', { SITE_URL: 'http://tours.example' })).toBe('10.0.0.2')
})

test('an explicit TRUSTED_PROXIES overrides the default, even when it is 0', () => {
  expect(addressVia('127.0.0.1', { ...HTTPS, TRUSTED_PROXIES: '0' })).toBe('127.0.0.1')
  expect(addressVia('203.0.113.5', { ...HTTPS, TRUSTED_PROXIES: '2' })).toBe('192.0.2.9')
})
