import { once } from 'node:events'
import http from 'node:http'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import { keepFinishedPage, sendFinishedPage } from './finished-pages.mjs'

const PUBLIC_PAGE = {
  'x-nextjs-cache': 'HIT',
  'cache-control': 'public, max-age=0, must-revalidate',
  'content-type': 'text/html; charset=utf-8',
}

let renders = 0
let answer: { status?: number; headers?: object; meanwhile?: () => void } = {}

const server = http.createServer((request, response) => {
  if (sendFinishedPage(request, response)) return
  keepFinishedPage(request, response)
  response.statusCode = answer.status ?? 200
  response.setHeaders(new Headers({ ...PUBLIC_PAGE, ...answer.headers }))
  response.write('Zoë ')
  answer.meanwhile?.()
  response.end(Buffer.from(String(++renders)))
})
await once(server.listen(0, '127.0.0.1'), 'listening')
afterAll(() => void server.close())

const get = async (path = '/', init = {}) =>
  (await fetch(`http://127.0.0.1:${server.address().port}${path}`, init)).text()

beforeEach(() => {
  raiseContentVersion()
  renders = 0
  answer = {}
})

test('a response is replayed until an edit', async () => {
  expect([await get(), await get(), await get()]).toEqual(['Zoë 1', 'Zoë 1', 'Zoë 1'])
  raiseContentVersion()
  expect(await get()).toBe('Zoë 2')
})

test('without an edit, Next is soon asked again', async () => {
  await get()
  await vi.waitFor(async () => expect(await get()).toBe('Zoë 2'), { timeout: 4000 })
})

test.each([
  ['made across an edit', { meanwhile: raiseContentVersion }],
  ['that Next is renewing', { headers: { 'x-nextjs-cache': 'STALE' } }],
  ['that is private', { headers: { 'cache-control': 'private, no-store' } }],
  ['that sets a cookie', { headers: { 'set-cookie': 'a=b' } }],
  ['that is no document', { headers: { 'content-type': 'text/x-component' } }],
  ['that is a fault', { status: 500 }],
])('an answer %s is not kept', async (_, given) => {
  answer = given
  expect([await get(), await get()]).toEqual(['Zoë 1', 'Zoë 2'])
})

test('the response to a URL with a query is not replayed for other URLs', async () => {
  expect([await get('/?a=b'), await get()]).toEqual(['Zoë 1', 'Zoë 2'])
})

test.each([
  ['/other', {}],
  ['/', { method: 'POST' }],
  ['/', { headers: { rsc: '1' } }],
  ['/', { headers: { 'if-none-match': '"a"' } }],
  ['/', { headers: { 'accept-encoding': 'identity' } }],
])('%s with %j is another request', async (path, init) => {
  expect([await get(), await get(path, init), await get()]).toEqual(['Zoë 1', 'Zoë 2', 'Zoë 1'])
})
