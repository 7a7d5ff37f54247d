import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { refusal, type Request } from './http'

const OWN_HOST = /^(127\.0\.0\.1|localhost):\d+$/

/**
 * Refuses any other Host header, which would come from a web page that has pointed its domain at
 * this machine (DNS rebinding).
 */
export function assertOwnHost({ headers }: Request) {
  if (!OWN_HOST.test(headers.host ?? '')) throw refusal(403, 'This is a local simulator.')
}

async function read(incoming: http.IncomingMessage): Promise<Request> {
  const { method = 'GET', headers } = incoming
  const url = new URL(incoming.url ?? '/', 'http://127.0.0.1')
  return { method, url, headers, text: await text(incoming) }
}

/**
 * Listens on loopback, by default on a free port. `crash` is the body of the 500 response that is
 * sent if `respond` throws.
 */
export async function listen(
  respond: (request: Request, out: http.ServerResponse) => Promise<void>,
  crash: unknown,
  wantedPort = 0,
) {
  const server = http.createServer({ keepAliveTimeout: 60_000 }, (incoming, out) => {
    read(incoming)
      .then((request) => respond(request, out))
      .catch((error: unknown) => {
        if (!incoming.readableAborted) console.error(error)
        out.writeHead(500).end(JSON.stringify(crash))
      })
  })
  await once(server.listen(wantedPort, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  return {
    url: `http://127.0.0.1:${port}`,
    reopen: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    close: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
