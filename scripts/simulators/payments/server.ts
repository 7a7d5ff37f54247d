import fs from 'node:fs'
import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { callControl, isControlCall } from '../control-calls'
import { ok, type Reply, replyOf, type Request, route } from '../http'
import { assertOwnHost, listen } from '../listen'
import type { Controls } from './control'
import type { Dialect, World } from './dialect'

const SCRIPT_PATH = '/browser/stand-in.js'

type Parts = { dialect: Dialect; world: World; controls: Controls; save: () => void }

async function answer(parts: Parts, request: Request): Promise<Reply> {
  const { dialect, world } = parts
  const { pathname } = request.url
  assertOwnHost(request)
  if (isControlCall(request)) return callControl(parts.controls, request)
  if (world.faults.down) return { status: 503, body: dialect.outage('The simulator is down.') }
  if (pathname === SCRIPT_PATH) return ok(fs.readFileSync(dialect.script))
  if (pathname.startsWith('/browser/')) return route(dialect.browser(world), request)

  if (request.method === 'GET') world.reads++
  const reply = dialect.api(world, request)
  if (!world.faults.loseNextAnswer || !dialect.isWrite(request)) return reply
  world.faults.loseNextAnswer = false
  // This answers 504 instead of closing the connection, which Stripe's library would retry by
  // itself.
  return { status: 504, body: dialect.outage('The answer was lost.') }
}

async function respond(parts: Parts, request: Request, out: ServerResponse) {
  const { method, url } = request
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

export const serve = (parts: Parts, port?: number) =>
  listen(
    (request, out) => respond(parts, request, out),
    parts.dialect.outage('The simulator failed.'),
    port,
  )
