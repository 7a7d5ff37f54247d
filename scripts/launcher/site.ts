import http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Env, parseEnv } from '@/lib/env'
import { buildIfChanged, isBuilt } from './build'
import { type Child, run, startChild, typeScript, type Variables } from './children'
import { claimDataDir, createFolders } from './data-dir'
import { checkData } from './data-version'
import { openDatabase } from './database'
import { LaunchError } from './errors'
import { assertPortFree } from './ports'
import { completeSettings } from './settings'
import { startSimulators } from './simulators'

const HEALTH_TIMEOUT_MS = 300_000
const FOR_PHOTOS = {
  // A photo takes three threads. This leaves Node's usual four for file reads and compression.
  UV_THREADPOOL_SIZE: '7',
  // Without this, glibc keeps as much memory for each of those threads as its largest photo needed.
  MALLOC_ARENA_MAX: '2',
}
const LOOPBACK_FOR: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' }

// This uses `http` because `fetch` blocks some ports.
const isHealthy = ({ HOST, PORT }: Env) =>
  new Promise<boolean>((resolve) => {
    const target = { host: LOOPBACK_FOR[HOST] ?? HOST, port: PORT, path: '/api/health' }
    http
      .get({ ...target, agent: false, signal: AbortSignal.timeout(60_000) }, (response) =>
        resolve(response.resume().statusCode === 200),
      )
      .on('error', () => resolve(false))
  })

export async function waitUntilHealthy(settings: Env, server: Child) {
  const deadline = Date.now() + HEALTH_TIMEOUT_MS
  while (!(await isHealthy(settings))) {
    if (!server.isRunning()) throw new LaunchError('The site stopped while it was starting.')
    if (Date.now() > deadline) throw new LaunchError('The site never answered 200 at /api/health.')
    await sleep(200)
  }
}

/**
 * Starts the site and waits until it is healthy. If it stops before shutdown, `stopped` resolves
 * with the reason.
 */
export async function launchSite(given: Variables, mode: 'production' | 'development') {
  const settings = parseEnv(given)
  createFolders(settings)
  await claimDataDir(settings.DATA_DIR)
  await assertPortFree(settings.PORT, settings.HOST)

  const mustBuild = mode === 'production' && !isBuilt()

  const database = await openDatabase(settings)
  await checkData(database.url, settings)
  const variables: Variables = {
    ...completeSettings(given, settings, database.url),
    ...(await startSimulators(given, settings)),
    NODE_ENV: mode,
  }
  await Promise.all([
    run(typeScript('scripts/tasks/prepare.ts'), variables),
    mustBuild && buildIfChanged(),
  ])

  // The build may have taken minutes. If another program has taken the port since, it could answer
  // the health check.
  await assertPortFree(settings.PORT, settings.HOST)
  console.log('Starting the site...')
  const server = startChild([process.execPath, 'src/server/serve.mjs'], {
    ...FOR_PHOTOS,
    ...variables,
  })
  await waitUntilHealthy(settings, server)

  const serverStopped = server.exited.then((code) => `The site stopped with exit code ${code}.`)
  return { variables, stopped: Promise.race([serverStopped, database.stopped ?? serverStopped]) }
}
