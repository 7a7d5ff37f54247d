import http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Env, parseEnv } from '@/lib/env'
import { buildIfChanged, isBuilt } from './build'
import { type Child, run, startChild, typeScript, type Variables } from './children'
import { claimDataDir, createFolders } from './data-dir'
import { checkData } from './data-version'
import { openDatabase } from './database'
import { LaunchError } from './errors'
import { installPackages } from './install.mjs'
import { assertPortFree } from './ports'
import { completeSettings } from './settings'
import { startSimulators } from './simulators'

const HEALTH_TIMEOUT_MS = 300_000
const FOR_PHOTOS = {
  // A photo's six sizes are made at once. With Node's four threads, files and gzip would wait for them.
  UV_THREADPOOL_SIZE: '10',
  // Otherwise glibc keeps, for each of those threads, the memory of the largest photo it has seen.
  MALLOC_ARENA_MAX: '2',
}
const LOOPBACK_FOR: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' }

// Not fetch, which refuses some ports outright.
const isHealthy = ({ HOST, PORT }: Env) =>
  new Promise<boolean>((resolve) => {
    const target = { host: LOOPBACK_FOR[HOST] ?? HOST, port: PORT, path: '/api/health' }
    http
      .get({ ...target, agent: false, signal: AbortSignal.timeout(60_000) }, (response) =>
        resolve(response.resume().statusCode === 200),
      )
      .on('error', () => resolve(false))
  })

async function waitUntilHealthy(settings: Env, server: Child) {
  const deadline = Date.now() + HEALTH_TIMEOUT_MS
  while (!(await isHealthy(settings))) {
    if (!server.isRunning()) throw new LaunchError('The site stopped while it was starting.')
    if (Date.now() > deadline) throw new LaunchError('The site never answered 200 at /api/health.')
    await sleep(200)
  }
}

/** Takes a site from nothing to healthy. It runs until shutdown, or until `stopped` says why not. */
export async function launchSite(given: Variables, mode: 'production' | 'development') {
  const settings = parseEnv(given)
  createFolders(settings)
  await claimDataDir(settings.DATA_DIR)
  await assertPortFree(settings.PORT, settings.HOST)

  const mustBuild = mode === 'production' && !isBuilt()
  if (mustBuild) await installPackages({ dev: true })

  const database = await openDatabase(settings)
  await checkData(database.url)
  const variables: Variables = {
    ...completeSettings(given, settings, database.url),
    ...(await startSimulators(given, settings)),
    NODE_ENV: mode,
  }
  await Promise.all([
    run(typeScript('scripts/tasks/prepare.ts'), variables),
    mustBuild && buildIfChanged(),
  ])

  // The build may have taken minutes, and another program's answer must not pass for ours.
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
