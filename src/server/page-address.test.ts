import { setImmediate as settled } from 'node:timers/promises'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { raiseContentVersion, FRESH_MS } from '@/lib/runtime/content-version.mjs'
import { addressFor } from './page-address.mjs'
import { listPagesWith } from './page-paths.mjs'

const address = (url) => addressFor(url, (path) => path === '/checkout').url

async function load(list) {
  listPagesWith(list)
  address('/')
  await settled()
}

beforeEach(async () => {
  raiseContentVersion()
  await load(async () => ['/', '/georgia-tour'])
})

test.each([
  ['/georgia-tour?gclid=1', '/georgia-tour'],
  ['/georgia%2Dtour', '/georgia-tour'],
  ['/a/../georgia-tour#b', '/georgia-tour'],
  ['/?a=b&_rsc=x1', '/'],
  ['/a/../%63heckout?tour=a', '/checkout?tour=a'],
  ['/georgia-tour/more?a=b', '/no/such/page'],
  ['/checkout?tour=a', '/checkout?tour=a'],
  ['//tours?a=b', '//tours?a=b'],
])('for %s Next is asked %s', (url, asked) => expect(address(url)).toBe(asked))

test('after an edit any path may be a page, until the list is read again', async () => {
  raiseContentVersion()
  expect(address('/new-tour?a=b')).toBe('/new-tour')
  await settled()
  expect(address('/new-tour')).toBe('/no/such/page')
})

test.each([
  ['read across an edit', async () => (raiseContentVersion(), [])],
  ['that cannot be read', () => Promise.reject(new Error('No database'))],
])('a list %s rules nothing out', async (_, list) => {
  raiseContentVersion()
  await load(list)
  expect(address('/new-tour')).toBe('/new-tour')
  await settled()
})

test('an edit that nobody announced is found after a minute', async () => {
  vi.setSystemTime(Date.now() + FRESH_MS)
  onTestFinished(() => void vi.useRealTimers())
  await load(async () => ['/new-tour'])
  expect(address('/new-tour')).toBe('/new-tour')
})
