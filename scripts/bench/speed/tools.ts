import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { run } from '../../launcher/children'
import { LaunchError } from '../../launcher/errors'
import { isInstalled } from '../../launcher/install.mjs'
import { CACHE_DIR, ROOT } from '../../launcher/paths.mjs'
import { AS_BROWSER, type Call } from './calls'

export const TOOLS = path.join(CACHE_DIR, 'bench/tools')
export const CONNECTIONS = 32

export async function installTools() {
  fs.cpSync(path.join(ROOT, 'scripts/bench/tools'), TOOLS, { recursive: true })
  if (isInstalled(TOOLS)) return
  console.log('Installing Lighthouse and autocannon into .cache...')
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error']
  await run(['npm', 'ci', '--prefix', TOOLS, '--ignore-scripts', ...quiet])
}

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
