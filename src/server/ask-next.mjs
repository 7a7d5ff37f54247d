import { once } from 'node:events'
import http from 'node:http'
import { duplexPair } from 'node:stream'
import { buffer } from 'node:stream/consumers'

/**
 * @typedef {(path: string, headers: Record<string, string>) => Promise<import('./finished-answer.mjs').Plain>} Ask
 */

/** These describe one transfer, and not the answer. */
const OF_TRANSFER = ['connection', 'keep-alive', 'date', 'transfer-encoding', 'content-length']

/**
 * Returns a function that sends Next a request of our own, and reads the whole answer. It is
 * ordinary HTTP, over a connection in memory: no port is open for it.
 * @type {(render: (request: http.IncomingMessage, response: http.ServerResponse) => Promise<unknown>) => Ask}
 */
export function connectTo(render) {
  const server = http.createServer((request, response) => {
    render(request, response).catch((error) => {
      console.error(error)
      response.destroy()
    })
  })
  return async (path, given) => {
    const [ours, theirs] = duplexPair()
    theirs.on('close', () => ours.destroy())
    server.emit('connection', theirs)
    try {
      const headers = { ...given, host: 'localhost', 'x-forwarded-for': '127.0.0.1' }
      const request = http.get({ path, headers, createConnection: () => ours })
      /** @type {http.IncomingMessage} */
      const response = (await once(request, 'response'))[0]
      const lasting = Object.entries(response.headers).filter(
        ([name]) => !OF_TRANSFER.includes(name),
      )
      return {
        status: response.statusCode ?? 500,
        headers: Object.fromEntries(lasting),
        body: await buffer(response),
      }
    } finally {
      theirs.destroy()
    }
  }
}
