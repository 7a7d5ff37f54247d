import { spawn } from 'node:child_process'
import path from 'node:path'
import { LAUNCHER } from './source-files.mjs'

/**
 * From now on Ctrl-C does not end this process, which has to leave a whole site behind. It aborts
 * the returned signal instead.
 */
export function catchInterrupts() {
  const interrupted = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(name, () => {
      console.error('\nWait until the site is whole again...')
      interrupted.abort()
    })
  // The terminal may have been closed.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  return interrupted.signal
}

/**
 * Runs a command of whichever version is in the site's folder, and says whether it succeeded. Its
 * programs never outlive it, or this process.
 * @type {(site: string, args: string[], signal?: AbortSignal) => Promise<boolean>}
 */
export function runLauncher(site, args, signal) {
  const tether = path.join(site, 'scripts/launcher/tether.mjs')
  const child = spawn(process.execPath, [tether, process.execPath, LAUNCHER, ...args], {
    cwd: site,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    detached: true,
  })
  const signalGroup = (/** @type {NodeJS.Signals} */ name) => {
    try {
      if (child.pid) process.kill(-child.pid, name)
    } catch {
      // The group is already empty.
    }
  }
  const stop = () => signalGroup('SIGTERM')
  signal?.addEventListener('abort', stop)
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', (code) => {
      signal?.removeEventListener('abort', stop)
      signalGroup('SIGKILL')
      resolve(code === 0)
    })
  })
}
