// Next's own server fills in X-Forwarded-For only when it is absent, which lets a client choose
// its address. This one always adds the peer, so the header can be read from the right.
// It is JavaScript because a TypeScript loader would also go through all of Next and the build,
// which doubles the time to start. The launcher has checked the settings.
import http from 'node:http'
import next from 'next'
import { logConsole } from '../lib/runtime/log.mjs'
import { gate } from '../lib/runtime/request-gate.mjs'
import { connectTo } from './ask-next.mjs'
import { sendBrotliFile } from './brotli-files.mjs'
import { postponeEarlyWebSockets } from './early-websockets.mjs'
import { addressFor, readOtherPaths } from './page-address.mjs'
import { createPageStore } from './page-store.mjs'
import { refusePageInOutage } from './pages-in-outage.mjs'
import { sendPublicPage } from './public-request.mjs'
import { admitStaffCookie } from './staff-cookie.mjs'

const HOST = process.env.HOST ?? '127.0.0.1'
const PORT = Number(process.env.PORT)
const DRAIN_MS = 3000

// In proxy.ts, Next reports every loopback address as "localhost". With any other hostname it would
// mistake our rewrites for rewrites to another site.
const hostname = ['127.0.0.1', '::1', '0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST

const dev = process.env.NODE_ENV === 'development'
if (!dev) logConsole()

const app = next({ dev, hostname, port: PORT })
await app.prepare().catch((error) => {
  console.error('The site could not start', error)
  process.exit(1)
})
const render = app.getRequestHandler()
const isOther = dev ? undefined : readOtherPaths()
const pages = createPageStore(connectTo(render))

/** @type {(request: http.IncomingMessage, response: http.ServerResponse) => Promise<void>} */
async function handle(request, response) {
  // In development, Next may not run the code that sets `gate.admit` until its first request.
  const isAdmitted = gate.admit ? await gate.admit(request, response) : dev
  if (!isAdmitted) {
    if (!response.headersSent) response.destroy()
    return
  }
  // Development would not reload this code after an edit.
  if (!dev && (await gate.answer?.(request, response))) return
  if (await gate.redirect?.(request, response)) return
  if (!isWellFormed(request.url))
    return void response.writeHead(400).end('This address is malformed.')
  if (isOther) {
    const { url, isPublic } = addressFor(request.url ?? '', isOther)
    if (isPublic) return sendPublicPage(pages, request, response, url)
    request.url = url
    if (await sendBrotliFile(request, response)) return
  }
  if (!refusePageInOutage(request, response)) await render(request, response)
}

/** Next answers a broken escape in a path, such as `/%`, with a 500. */
function isWellFormed(url = '') {
  try {
    decodeURIComponent(url.replace(/\?.*/s, ''))
    return url.startsWith('/')
  } catch {
    return false
  }
}

const server = http.createServer((request, response) => {
  const peer = request.socket.remoteAddress?.replace(/^::ffff:(?=\d+\.)/, '') ?? 'unknown'
  const earlier = request.headers['x-forwarded-for']
  request.headers['x-forwarded-for'] = earlier ? `${String(earlier)}, ${peer}` : peer
  if (isWellFormed(request.url)) admitStaffCookie(request, process.env.SITE_URL)
  // A browser shows no answer until it has sent everything, so what Next left of an admitted body
  // is read and dropped. Node does that by itself only for a body that nobody began to read.
  response.on('finish', () => {
    if (!request.complete)
      request.removeAllListeners('data').removeAllListeners('readable').resume()
  })
  handle(request, response).catch((error) => {
    console.error(error)
    if (response.headersSent) response.destroy()
    else response.writeHead(500).end()
  })
})

if (dev) postponeEarlyWebSockets(server)

// Longer than a proxy keeps an idle connection, or it could send a request down a closing one.
server.keepAliveTimeout = 125_000

server.on('error', (error) => {
  console.error(`The site cannot listen on port ${PORT}: ${error.message}`)
  process.exit(1)
})
server.listen(PORT, HOST)

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    server.close(() => void app.close().finally(() => process.exit(0)))
    setTimeout(() => process.exit(0), DRAIN_MS)
  })
}
