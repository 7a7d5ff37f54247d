import fs from 'node:fs'
import { type Child, startChild, type Variables } from '../launcher/children'
import { until } from './until'

export type Span = { from: number; to: number }

export type App = ReturnType<typeof createApp>

/**
 * One web server that can be killed and restarted, as a service manager would. Its output goes to
 * `logFile`.
 */
export function createApp(variables: Variables, logFile: string) {
  const url = `http://127.0.0.1:${variables.PORT}`
  const log = fs.openSync(logFile, 'a')
  let server: Child | undefined

  const app = {
    url,
    /** The periods from each kill until the server was healthy again. */
    downtimes: [] as Span[],
    /** The pages that the running process has served, and so has in its cache. */
    cached: new Set<string>(),
    readLog: () => fs.readFileSync(logFile, 'utf8'),
    isHealthy: async () =>
      (await fetch(`${url}/api/health`, { signal: AbortSignal.timeout(30_000) })).ok,
    async start() {
      await until('the site to start', () => {
        // The server exits if MongoDB is down while it starts, so it may need starting more than
        // once.
        if (!server?.isRunning())
          server = startChild([process.execPath, 'src/server/serve.mjs'], variables, log)
        return app.isHealthy()
      })
      for (const downtime of app.downtimes) downtime.to = Math.min(downtime.to, performance.now())
    },
    async kill() {
      app.downtimes.push({ from: performance.now(), to: Infinity })
      await server?.stop('SIGKILL')
      app.cached = new Set()
    },
  }
  return app
}
