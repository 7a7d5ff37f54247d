import { spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { withLock } from './lock.mjs'
import { CACHE_DIR, ROOT } from './paths.mjs'

/** @typedef {{ version?: string, optional?: boolean }} Entry */

const REPORT_EVERY_MS = 5000

/**
 * @param {string} file
 * @returns {Record<string, Entry>}
 */
const packagesIn = (file) =>
  fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')).packages : {}

const lockedIn = (/** @type {string} */ root) =>
  Object.entries(packagesIn(path.join(root, 'npm-shrinkwrap.json'))).filter(([name]) => name)

/**
 * Compares the lock file with the record that npm writes at the end of an install, so that an
 * interrupted install does not count and a plain `npm install` does.
 * @param {string} root
 */
export function isInstalled(root) {
  const installed = packagesIn(path.join(root, 'node_modules/.package-lock.json'))
  return lockedIn(root).every(([name, entry]) =>
    installed[name] ? installed[name].version === entry.version : entry.optional,
  )
}

/**
 * npm shows only a spinner, and that only on a terminal. So this counts the packages that it has
 * unpacked since the install began.
 * @type {(root: string, began: number) => string}
 */
export function progressOf(root, began) {
  const needed = lockedIn(root).filter(([, { optional }]) => !optional)
  const unpacked = needed.filter(([name]) => {
    const stat = fs.statSync(path.join(root, name, 'package.json'), { throwIfNoEntry: false })
    return stat && stat.ctimeMs >= began
  })
  return `${unpacked.length} of ${needed.length} packages, after ${Math.round((Date.now() - began) / 1000)} s`
}

/** @returns {Promise<boolean>} */
function runNpm() {
  console.log('Installing the packages, which takes a minute or more...')
  const began = Date.now()
  const timer = setInterval(() => console.log(`  ${progressOf(ROOT, began)}`), REPORT_EVERY_MS)
  // The level is named because `npm start --silent` would pass its own on and hide the errors.
  const args = ['ci', '--include=dev', '--loglevel=error', '--no-progress']
  return new Promise((resolve) => {
    spawn('npm', args, { cwd: ROOT, stdio: 'inherit' })
      .on('error', (error) => console.error(`npm could not be run: ${error.message}`))
      .on('close', (code) => {
        clearInterval(timer)
        resolve(code === 0)
      })
  })
}

export async function installPackages() {
  if (isInstalled(ROOT)) return
  const waiting = 'Waiting for another command to install the packages...'
  const lock = path.join(CACHE_DIR, 'locks/install')
  if (!(await withLock(lock, waiting, async () => isInstalled(ROOT) || runNpm()))) {
    console.error('The packages could not be installed. Fix what npm reports above and try again.')
    process.exit(1)
  }
}
