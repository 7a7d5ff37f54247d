import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { site } from '../../support/site'
import { test as base } from './test'

type Exchange = { path: string; type: string; bytes: number }

/** Stands between browser and site, where it also sees, and can cut off, the service worker. */
async function startRelay() {
  const exchanges: Exchange[] = []
  let signal: 'good' | 'stalled' | 'none' = 'good'
  const server = http.createServer((request, response) => {
    if (signal === 'none') return void request.socket.destroy()
    if (signal === 'stalled') return
    const { url: path = '/', method, headers } = request
    const onward = http.request(site.url, { path, method, headers }, (answer) => {
      const exchange = { path, type: answer.headers['content-type'] ?? '', bytes: 0 }
      exchanges.push(exchange)
      answer.on('data', (chunk: Buffer) => (exchange.bytes += chunk.length))
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers))
    })
    request.pipe(onward.on('error', () => response.destroy()))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    exchanges,
    disconnect() {
      signal = 'none'
      server.closeAllConnections()
    },
    /** Takes requests and never answers, as a weak signal does. */
    stall: () => void (signal = 'stalled'),
    reconnect: () => void (signal = 'good'),
    stop: () => server.close().closeAllConnections(),
  }
}

export const test = base.extend<{ relay: Awaited<ReturnType<typeof startRelay>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from the pattern.
  relay: async ({}, provide) => {
    const relay = await startRelay()
    await provide(relay)
    relay.stop()
  },
})
