import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { run, startChild, type Variables } from '../../launcher/children'
import { cleanEnvironment } from '../../launcher/environment'
import { LaunchError } from '../../launcher/errors'
import { findMongod } from '../../launcher/find-mongod'
import { freePort } from '../../launcher/ports'
import { onShutdown } from '../../launcher/shutdown'
import { send } from './calls'

/** What another copy of the product takes from the site's settings, so that both run alike. */
const SHARED_SETTINGS = [
  'OWNER_EMAIL',
  'OWNER_PASSWORD',
  'SMTP_URL',
  'DNS_SERVERS',
  'TRUSTED_PROXIES',
  'GA_MEASUREMENT_ID',
]

const START_TIMEOUT_MS = 30 * 60_000
const SHOWN_OUTPUT = 4000

export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-bench-'))
  onShutdown(() => fs.rmSync(folder, { recursive: true, force: true }))
  return folder
}

export const installCopy = (source: string, ...options: string[]) =>
  run(['npm', 'ci', '--prefix', source, '--include=dev', '--loglevel=error', ...options])

/** A PATH with the site's own `mongod`, so that a copy does not download another. */
async function pathWithMongod(folder: string) {
  const programs = path.join(folder, 'bin')
  if (fs.mkdirSync(programs, { recursive: true }))
    fs.symlinkSync(await findMongod(), path.join(programs, 'mongod'))
  return programs + path.delimiter + process.env.PATH
}

/**
 * Does what `npm start` does in `source`, another copy of the product, and waits until it is
 * healthy. It keeps its database and its photos in `folder`.
 */
export async function startCopy(source: string, folder: string, site: Variables) {
  const PORT = String(await freePort())
  const url = `http://127.0.0.1:${PORT}`
  const settings: Variables = {
    ...cleanEnvironment(),
    ...Object.fromEntries(SHARED_SETTINGS.map((name) => [name, site[name]])),
    PATH: await pathWithMongod(folder),
    PORT,
    DATA_DIR: path.join(folder, 'data'),
    MEDIA_DIR: path.join(folder, 'media'),
  }
  let output = ''
  const launcher = startChild(
    [process.execPath, path.join(source, 'scripts/run.mjs'), 'start'],
    settings,
    (text) => (output = (output + text).slice(-SHOWN_OUTPUT)),
  )
  const deadline = Date.now() + START_TIMEOUT_MS
  while (!(await send(url, { path: '/api/health' }).catch(() => undefined))) {
    if (!launcher.isRunning() || Date.now() > deadline)
      throw new LaunchError(`The site in ${source} did not start:\n${output}`)
    await sleep(200)
  }
  return { url, settings, pid: launcher.pid, stop: () => launcher.stop() }
}
