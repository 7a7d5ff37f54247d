import { createRequire } from 'node:module'
import path from 'node:path'
import { LaunchError } from '../../launcher/errors'
import { installApart } from '../../launcher/install-apart'
import { CACHE_DIR } from '../../launcher/paths.mjs'
import { AS_BROWSER, type Call } from './calls'

export const TOOLS = path.join(CACHE_DIR, 'bench/tools')
export const CONNECTIONS = 32

export const installTools = () =>
  installApart('Lighthouse and autocannon', 'scripts/bench/tools', TOOLS)

type Result = {
  duration: number
  errors: number
  statusCodeStats: Record<string, { count: number } | undefined>
}

type Flood = { status?: number; headers?: Call['headers']; nextCall?: () => Call } & (
  { duration: number } | { amount: number }
)

/**
 * Sends requests as fast as the server responds. Throws if any response has an unexpected status.
 */
export async function flood(url: string, { status = 200, nextCall, ...options }: Flood) {
  const autocannon: (options: object) => Promise<Result> = createRequire(`${TOOLS}/`)('autocannon')
  const { duration, errors, statusCodeStats } = await autocannon({
    url,
    connections: CONNECTIONS,
    headers: AS_BROWSER,
    sampleInt: 100,
    ...options,
    ...(nextCall && {
      requests: [{ setupRequest: (base: object) => ({ ...base, ...nextCall() }) }],
    }),
  })
  const answered = statusCodeStats[status]?.count
  if (!answered || errors || Object.keys(statusCodeStats).length > 1)
    throw new LaunchError(`${url} gave ${JSON.stringify(statusCodeStats)} and ${errors} errors.`)
  return { answered, perSecond: answered / duration }
}
