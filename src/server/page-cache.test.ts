import { beforeEach, expect, test } from 'vitest'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import PageCache from './page-cache.mjs'

const cache = new PageCache()
const render = async (path, status) => {
  await cache.get(path)
  await cache.set(path, { status })
}

beforeEach(raiseContentVersion)

test('unknown paths cannot push a real page out', async () => {
  await render('/tours', 200)
  for (let n = 0; n < 2000; n++) await render(`/${n}`, 404)
  expect(await cache.get('/tours')).not.toBeNull()
})

test('an edit drops every page, and a page rendered after it is kept', async () => {
  await render('/about', 200)
  await render('/gone', 404)
  raiseContentVersion()
  await render('/faq', 200)
  expect([await cache.get('/about'), await cache.get('/gone')]).toEqual([null, null])
  expect(await cache.get('/faq')).not.toBeNull()
})

test('a page rendered across an edit is not kept, even if it is asked for again meanwhile', async () => {
  await cache.get('/tours')
  raiseContentVersion()
  await cache.get('/tours')
  await cache.set('/tours', { status: 200 })
  expect(await cache.get('/tours')).toBeNull()

  await render('/tours', 200)
  expect(await cache.get('/tours')).not.toBeNull()
})
