import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { outage } from '@/lib/runtime/outage-state.mjs'
import { refusePageInOutage } from './pages-in-outage.mjs'

afterEach(() => {
  outage.isDown = false
  outage.backAt = -Infinity
  vi.useRealTimers()
})

async function get(path, render) {
  const server = http.createServer(
    (request, response) => refusePageInOutage(request, response) || render(response),
  )
  onTestFinished(() => server.close().closeAllConnections())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`)
  return [response.status, response.headers.get('Retry-After')]
}

const giving = (statusCode) => (response) => Object.assign(response, { statusCode }).end()

test.each([
  ['/checkout', 500, false, [500, null]],
  ['/checkout', 500, true, [503, '10']],
  ['/tours', 200, true, [200, null]],
  ['/admin/live', 200, false, [200, null]],
  ['/admin/live', 200, true, [503, '10']],
  ['/administration-tour', 200, true, [200, null]],
  ['/media/a.webp', 500, true, [500, null]],
])('%s, which Next answers with %i, in an outage: %s', async (path, status, isDown, answer) => {
  outage.isDown = isDown
  expect(await get(path, giving(status))).toEqual(answer)
})

test.each([
  [100, [503, '10']],
  [60_000, [500, null]],
])('a page that fails %i ms after the database came back gets %j', async (ago, answer) => {
  outage.backAt = performance.now() - ago
  expect(await get('/checkout', giving(500))).toEqual(answer)
})

test.each([
  [true, [503, '10']],
  [false, [200, null]],
])('a slow page is refused only if an outage has begun meanwhile: %s', async (isDown, answer) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const slowly = (response) => {
    outage.isDown = isDown
    vi.advanceTimersByTime(5000)
    response.end()
  }
  expect(await get('/checkout', slowly)).toEqual(answer)
})

test('requests that were queued on a dropped connection leave no timer behind', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const responses = []
  const server = http.createServer((request, response) => {
    refusePageInOutage(request, response)
    responses.push(response)
  })
  onTestFinished(() => server.close().closeAllConnections())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const client = net.connect(server.address().port, '127.0.0.1')
  client.write('GET /tours HTTP/1.1\r\nHost: site\r\n\r\n'.repeat(3))
  while (responses.length < 3) await once(server, 'request')
  client.destroy()
  await once(responses[0], 'close')

  for (const response of responses) response.end()
  vi.advanceTimersByTime(5000)
  expect(vi.getTimerCount()).toBe(0)
})
