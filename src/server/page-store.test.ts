import { once } from 'node:events'
import http from 'node:http'
import { buffer } from 'node:stream/consumers'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import { outage } from '@/lib/runtime/outage-state.mjs'
import { connectTo } from './ask-next.mjs'
import { NO_SUCH_PAGE } from './page-paths.mjs'
import { createPageStore } from './page-store.mjs'
import { sendPublicPage } from './public-request.mjs'

const PUBLIC_PAGE = {
  'x-nextjs-cache': 'HIT',
  'cache-control': 'public, max-age=0, must-revalidate',
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'self'",
}
const LONG = 'Zoë '.repeat(50_000)

let asked: http.IncomingMessage[]
let answer: { status?: number; headers?: object; text?: string; meanwhile?: () => unknown }
let store: ReturnType<typeof createPageStore>
let arrivals: number

async function next(request: http.IncomingMessage, response: http.ServerResponse) {
  const count = asked.push(request)
  const { status = 200, headers, text = 'Zoë ', meanwhile } = answer
  response.writeHead(status, { ...PUBLIC_PAGE, etag: `"${count}"`, ...headers }).write(text)
  await meanwhile?.()
  response.end(String(count))
}

const server = http.createServer((request, response) => {
  arrivals++
  sendPublicPage(store, request, response, request.url.replace(/\?.*/, '')).catch(() =>
    response.writeHead(500).end(),
  )
})
await once(server.listen(0, '127.0.0.1'), 'listening')
afterAll(() => void server.close().closeAllConnections())

async function send(path = '/', headers = {}, method = 'GET') {
  const target = { host: '127.0.0.1', port: server.address().port, path, headers, method }
  const [response] = await once(http.request(target).end(), 'response')
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
}

const get = async (path?: string, headers = {}) => String((await send(path, headers)).body)

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] })
  store = createPageStore(connectTo(next))
  asked = []
  answer = {}
  arrivals = 0
})

afterEach(() => {
  vi.useRealTimers()
  outage.isDown = false
})

test('an answer is kept until an edit', async () => {
  expect([await get(), await get(), await get()]).toEqual(['Zoë 1', 'Zoë 1', 'Zoë 1'])
  raiseContentVersion()
  expect(await get()).toBe('Zoë 2')
})

test('without an edit, Next is asked again after a second', async () => {
  await get()
  vi.advanceTimersByTime(1000)
  expect([await get(), await get()]).toEqual(['Zoë 2', 'Zoë 2'])
})

test.each([
  ['made across an edit', { meanwhile: raiseContentVersion }],
  ['that Next is renewing', { headers: { 'x-nextjs-cache': 'STALE' } }],
  ['that Next has only just rendered', { headers: { 'x-nextjs-cache': 'MISS' } }],
  ['that is private', { headers: { 'cache-control': 'private, no-store' } }],
  ['that sets a cookie', { headers: { 'set-cookie': 'a=b' } }],
  ['that is a fault', { status: 500 }],
  ['for one unknown path', { status: 404 }],
])('an answer %s is not sent again', async (_, given) => {
  answer = given
  expect([await get(), await get()]).toEqual(['Zoë 1', 'Zoë 2'])
})

test('the shared 404 is kept, and is never a 304', async () => {
  answer = { status: 404 }
  await get(NO_SUCH_PAGE)
  const { status, body } = await send(NO_SUCH_PAGE, { 'If-None-Match': '"1"' })
  expect([status, String(body)]).toEqual([404, 'Zoë 1'])
})

test.each([
  ['/other', {}],
  ['/?_rsc=a', { RSC: '1' }],
  ['/?_rsc=a', { RSC: '1', 'Next-Router-Prefetch': '1', 'Next-Router-Segment-Prefetch': '/_tree' }],
])('%s with %j is kept apart from the home page', async (path, headers) => {
  const twice = [await get(), await get(path, headers), await get(), await get(path, headers)]
  expect(twice).toEqual(['Zoë 1', 'Zoë 2', 'Zoë 1', 'Zoë 2'])
})

test('Next is told nothing of the visitor', async () => {
  const own = { Cookie: 'own', 'User-Agent': 'own', 'X-Forwarded-For': 'own', 'Next-Url': 'own' }
  await get('/?_rsc=own&a=own', { ...own, RSC: 'own', 'If-None-Match': 'own' })
  expect(asked).toMatchObject([{ url: '/', headers: { rsc: '1' } }])
  expect(JSON.stringify(asked[0].headers)).not.toContain('own')
})

test('visitors who wait together share one answer, unless they came after an edit', async () => {
  let release
  const held = new Promise((resolve) => (release = resolve))
  answer = { meanwhile: () => held }
  const early = [get(), get(), get()]
  await expect.poll(() => arrivals).toBe(3)
  raiseContentVersion()
  const late = [get(), get()]
  await expect.poll(() => arrivals).toBe(5)
  release()
  expect(await Promise.all(early)).toEqual(['Zoë 1', 'Zoë 1', 'Zoë 1'])
  expect(await Promise.all(late)).toEqual(['Zoë 2', 'Zoë 2'])
})

test.each([
  ['"1"', 304],
  ['W/"1"', 304],
  ['"7", "1"', 304],
  ['"11"', 200],
])('If-None-Match: %s gets %i, with the security policy', async (copies, expected) => {
  await get()
  const { status, headers, body } = await send('/', { 'If-None-Match': copies })
  expect([status, String(body)]).toEqual([expected, expected === 304 ? '' : 'Zoë 1'])
  expect(headers).toMatchObject({ etag: '"1"', 'content-security-policy': "default-src 'self'" })
})

test.each([
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['br;q=0.5', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['gzip;q=0.0, zstd', undefined, (body) => body],
])('Accept-Encoding: %s gets %s', async (accepted, encoding, decode) => {
  answer = { text: LONG, headers: { vary: 'rsc' } }
  await get()
  const { headers, body } = await send('/', { 'Accept-Encoding': accepted })
  expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'rsc, Accept-Encoding'])
  expect(String(decode(body))).toBe(`${LONG}1`)
})

test('HEAD gets the headers alone, and POST is refused', async () => {
  const { status, headers, body } = await send('/', {}, 'HEAD')
  expect([status, headers['content-length'], body.length]).toEqual([200, '6', 0])
  expect([(await send('/', {}, 'POST')).status, asked.length]).toEqual([405, 1])
})

test('a redirect has the query of each visitor, and of no other', async () => {
  answer = { status: 308, headers: { location: '/new' } }
  const targets = await Promise.all(
    ['/?a=1', '/?a=2', '/'].map(async (path) => (await send(path)).headers.location),
  )
  expect(targets).toEqual(['/new?a=1', '/new?a=2', '/new'])
})

test('in an outage a cached page is served, and one that fails gets a 503', async () => {
  outage.isDown = true
  answer = { headers: { 'x-nextjs-cache': 'STALE' } }
  expect((await send()).status).toBe(200)
  answer = { status: 500 }
  expect(await send('/other')).toMatchObject({ status: 503, headers: { 'retry-after': '10' } })
})

test('an answer that breaks off is a fault, and the next visitor gets a whole one', async () => {
  const logged = vi.spyOn(console, 'error').mockReturnValue()
  answer = { meanwhile: () => Promise.reject(new Error('Broken')) }
  expect((await send()).status).toBe(500)
  logged.mockRestore()
  answer = {}
  expect(await get()).toBe('Zoë 2')
})

test('the store forgets the oldest pages when it is full', async () => {
  const body = Buffer.alloc(1000)
  store = createPageStore(async () => ({ status: 200, headers: PUBLIC_PAGE, body }))
  const page = (number: number) => ({ path: `/${number}`, headers: {} })
  for (let number = 0; number <= 6000; number++) await store.load(page(number))
  expect([store.peek(page(0)), store.peek(page(6000))?.status]).toEqual([undefined, 200])
})
