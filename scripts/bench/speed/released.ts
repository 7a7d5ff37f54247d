import fs from 'node:fs'
import path from 'node:path'
import { extract } from 'tar'
import { run, succeeds, type Variables } from '../../launcher/children'
import { cleanEnvironment } from '../../launcher/environment'
import { LaunchError } from '../../launcher/errors'
import { CACHE_DIR } from '../../launcher/paths.mjs'
import { PAGES, send } from './calls'
import { startCopy, temporaryFolder } from './copy'

/** Version 0.1.0. */
const COMMIT = '894761df0e55fc82f9845d20cc323d466b7b5d8e'
const SOURCE = path.join(CACHE_DIR, 'bench/released')
const STAMP = path.join(SOURCE, '.built')

/** Writes the released version's files into an empty folder. */
export async function exportReleased(folder: string) {
  const file = path.join(temporaryFolder(), 'released.tar')
  if (!(await succeeds(['git', 'archive', '--output', file, COMMIT])))
    throw new LaunchError(`This part needs a git clone that has the commit ${COMMIT}.`)
  fs.mkdirSync(folder, { recursive: true })
  await extract({ file, cwd: folder })
}

async function buildOnce() {
  if (fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === COMMIT) return
  console.log('Installing and building the released version in .cache, which is done once...')
  fs.rmSync(SOURCE, { recursive: true, force: true })
  await exportReleased(SOURCE)
  // Its own command installs the packages first. npm needs the user's settings for that.
  const variables = { ...process.env, ...cleanEnvironment() }
  await run([process.execPath, path.join(SOURCE, 'scripts/run.mjs'), 'build'], variables)
  fs.writeFileSync(STAMP, COMMIT)
}

async function start(folder: string, site: Variables) {
  await buildOnce()
  console.log('Starting the released version...')
  const copy = await startCopy(SOURCE, folder, site)
  for (const path of PAGES) await send(copy.url, { path })
  const port = fs.readFileSync(path.join(folder, 'data/mongod.port'), 'utf8')
  return { ...copy, databaseUrl: `mongodb://127.0.0.1:${port}/concrete-trails?replicaSet=rs0` }
}

/**
 * The released version as a second site, with its own sample data and MongoDB, and the same owner
 * as `site`. It starts when it is first asked for, and keeps its data when it is stopped.
 */
export function releasedVersion(site: Variables) {
  const folder = temporaryFolder()
  let running: ReturnType<typeof start> | undefined
  return {
    start: () => (running ??= start(folder, site)),
    async stop() {
      await (await running?.catch(() => undefined))?.stop()
      running = undefined
    },
  }
}
