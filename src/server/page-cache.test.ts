import { beforeEach, expect, test } from 'vitest'
import PageCache, { forgetPages } from './page-cache.mjs'

const cache = new PageCache()
const render = async (path, status) => {
  await cache.get(path)
  await cache.set(path, { status })
}

beforeEach(forgetPages)

test('unknown paths cannot push a real page out', async () => {
  await render('/tours', 200)
  for (let n = 0; n < 2000; n++) await render(`/${n}`, 404)
  expect(await cache.get('/tours')).not.toBeNull()
})

test('a page rendered across an edit is not kept, even if it is asked for again meanwhile', async () => {
  await cache.get('/tours')
  forgetPages()
  await cache.get('/tours')
  await cache.set('/tours', { status: 200 })
  expect(await cache.get('/tours')).toBeNull()

  await render('/tours', 200)
  expect(await cache.get('/tours')).not.toBeNull()
})
