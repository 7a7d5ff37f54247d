import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { CONTROL_HEADER, type Controls } from './control'
import type { Dialect, World } from './dialect'
import { ok, parseJson, refusal, type Reply, replyOf, type Request, route } from './http'

const SCRIPT_PATH = '/browser/stand-in.js'
const OWN_HOST = /^(127\.0\.0\.1|localhost):\d+$/

type Parts = { dialect: Dialect; world: World; controls: Controls; save: () => void }

async function control({ controls }: Parts, request: Request) {
  if (!request.headers[CONTROL_HEADER]) throw refusal(403, `Send ${CONTROL_HEADER}.`)
  const name = request.url.pathname.slice('/control/'.length)
  if (!Object.hasOwn(controls, name)) throw refusal(404, `There is no control ${name}.`)
  const args = parseJson(request.text)
  if (!Array.isArray(args)) throw refusal(400, 'The body must be a list of arguments.')
  const act = controls[name as keyof Controls] as (...args: unknown[]) => unknown
  // JSON turns an argument that was left undefined into null.
  return ok({ result: await act(...args.map((arg) => arg ?? undefined)) })
}

async function answer(parts: Parts, request: Request): Promise<Reply> {
  const { dialect, world } = parts
  const { pathname } = request.url
  // Another name is a web page that has pointed its own domain at this machine.
  if (!OWN_HOST.test(request.headers.host ?? '')) throw refusal(403, 'This is a local simulator.')
  if (pathname.startsWith('/control/')) return control(parts, request)
  if (world.faults.down) return { status: 503, body: dialect.outage('The simulator is down.') }
  if (pathname === SCRIPT_PATH) return ok(fs.readFileSync(dialect.script))
  if (pathname.startsWith('/browser/')) return route(dialect.browser(world), request)

  const reply = dialect.api(world, request)
  if (!world.faults.loseNextAnswer || !dialect.isWrite(request)) return reply
  world.faults.loseNextAnswer = false
  // Not a closed connection, which Stripe's library would quietly retry.
  return { status: 504, body: dialect.outage('The answer was lost.') }
}

async function respond(parts: Parts, incoming: http.IncomingMessage, out: http.ServerResponse) {
  const { method = 'GET', headers } = incoming
  const url = new URL(incoming.url ?? '/', 'http://127.0.0.1')
  const request = { method, url, headers, text: await text(incoming) }
  const { status, body } = await answer(parts, request).catch(replyOf)
  if (method === 'POST') parts.save()

  const { delayMs } = parts.world.faults
  if (delayMs && /^\/v\d\//.test(url.pathname)) await sleep(delayMs, undefined, { ref: false })

  const isScript = Buffer.isBuffer(body)
  out.writeHead(status, {
    'Content-Type': `${isScript ? 'text/javascript' : 'application/json'}; charset=utf-8`,
    'Cache-Control': 'no-store',
    ...(url.pathname.startsWith('/browser/') && { 'Access-Control-Allow-Origin': '*' }),
  })
  out.end(isScript ? body : JSON.stringify(body))
}

export async function serve(parts: Parts) {
  const server = http.createServer({ keepAliveTimeout: 60_000 }, (incoming, out) => {
    respond(parts, incoming, out).catch((error: unknown) => {
      if (!incoming.readableAborted) console.error(error)
      out.writeHead(500).end(JSON.stringify(parts.dialect.outage('The simulator failed.')))
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
