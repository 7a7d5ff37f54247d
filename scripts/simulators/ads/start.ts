import querystring from 'node:querystring'
import type { NetworkName } from '@/providers/ads/types'
import { callControl, isControlCall } from '../control-calls'
import { type Reply, replyOf, type Request } from '../http'
import { assertOwnHost, listen } from '../listen'
import { loadState, saveState } from '../state-file'
import { adControls } from './control'
import { googleDialect } from './google/dialect'
import { metaDialect } from './meta/dialect'
import { emptyState } from './state'
import { defaultBehaviour, type World } from './world'

export type AdSimulatorOptions = {
  /** Without a file, all state is lost when the simulator stops. */
  stateFile?: string
  /** The folder that PROVIDER_SCHEMAS names. */
  schemas?: string
}

function faultFor({ behaviour }: World, line: string) {
  const matching = behaviour.faults.filter(({ match = '' }) => new RegExp(match).test(line))
  for (const fault of matching) fault.seen++
  return matching.find(({ seen, nth = 1, times = 1 }) => seen >= nth && seen < nth + times)?.effect
}

/** Runs a network's simulator in this process, on a free loopback port. */
export async function startAdSimulator(name: NetworkName, options: AdSimulatorOptions = {}) {
  const state = loadState(options.stateFile, emptyState(), 'campaigns')
  const world: World = {
    state,
    behaviour: defaultBehaviour(),
    accessTokens: new Map(),
    requests: [],
  }
  const dialect = name === 'google' ? googleDialect(world, options.schemas) : metaDialect(world)
  const controls = adControls(world)

  /** Returns undefined to simulate a lost response. */
  async function answer(request: Request): Promise<Reply | undefined> {
    assertOwnHost(request)
    if (isControlCall(request)) return callControl(controls, request)
    const { method, url, text } = request
    const line = `${method} ${url.pathname}`
    const decoded = querystring.unescape(`${url.pathname}${url.search} ${text}`)
    world.requests.push({ line, body: text, decoded })
    const fault = faultFor(world, line)
    if (fault && fault !== 'drop') return dialect.faultReplies[fault]
    const reply = dialect.answer(request)
    return fault ? undefined : reply
  }

  const server = await listen(async (request, out) => {
    const reply = await answer(request).catch(replyOf)
    if (request.method !== 'GET') saveState(options.stateFile, state)
    if (!reply) return void out.destroy()
    const { status, body, location } = reply
    const isPage = typeof body === 'string'
    out.writeHead(status, {
      'Content-Type': `${isPage ? 'text/html' : 'application/json'}; charset=utf-8`,
      'Cache-Control': 'no-store',
      ...(location && { Location: location }),
    })
    out.end(isPage ? body : JSON.stringify(body))
  }, dialect.faultReplies.fail.body)

  return { url: server.url, settings: dialect.settings(server.url), stop: server.close }
}
