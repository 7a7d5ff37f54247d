import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { run, startChild, tool } from '../../launcher/children'
import { cleanEnvironment } from '../../launcher/environment'
import { LaunchError } from '../../launcher/errors'
import { CACHE_DIR, ROOT } from '../../launcher/paths.mjs'
import { freePort } from '../../launcher/ports'
import { sourceHash } from '../../launcher/build'
import { send } from './calls'

const SOURCE = 'scripts/bench/baseline'
const APP = path.join(CACHE_DIR, 'bench/baseline')
const STAMP = path.join(APP, 'source-hash')

async function build() {
  const hash = sourceHash(ROOT, [SOURCE, 'npm-shrinkwrap.json'])
  if (fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === hash) return
  fs.rmSync(APP, { recursive: true, force: true })
  fs.cpSync(path.join(ROOT, SOURCE), APP, { recursive: true })
  await run(tool('next', 'build', APP), { ...cleanEnvironment(), NODE_ENV: 'production' })
  fs.writeFileSync(STAMP, hash)
}

export const htmlBytes = async (origin: string, path: string) =>
  (await send(origin, { path, headers: {} })).length

/** A plain Next app under `next start`, with a database of its own on the site's MongoDB. */
export async function startBaseline(siteDatabaseUrl: string) {
  await build()
  const port = String(await freePort())
  const url = `http://127.0.0.1:${port}`
  const databaseUrl = Object.assign(new URL(siteDatabaseUrl), { pathname: '/baseline' }).href
  const server = startChild(
    tool('next', 'start', APP, '--hostname', '127.0.0.1', '--port', port),
    { ...cleanEnvironment(), NODE_ENV: 'production', DATABASE_URL: databaseUrl },
    'ignore',
  )
  const sizeOf = (words: number) => htmlBytes(url, `/page/${words}`)
  const deadline = Date.now() + 30_000
  while (!(await sizeOf(1).catch(() => 0))) {
    if (!server.isRunning() || Date.now() > deadline)
      throw new LaunchError('The baseline did not start.')
    await sleep(200)
  }
  const [small, large] = [await sizeOf(1000), await sizeOf(11_000)]
  return {
    url,
    databaseUrl,
    pathOfSize: (bytes: number) =>
      `/page/${Math.round(1000 + ((bytes - small) * 10_000) / (large - small))}`,
  }
}
