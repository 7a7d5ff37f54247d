import { expect, test } from 'vitest'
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
