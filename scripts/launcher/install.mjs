import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { withLock } from './lock.mjs'
import { CACHE_DIR, ROOT } from './paths.mjs'

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} Entry */

/**
 * @param {string} file
 * @returns {Record<string, Entry>}
 */
const packagesIn = (file) =>
  fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')).packages : {}

/**
 * Compares the lock file with the record that npm writes at the end of an install, so that an
 * interrupted install does not count and a plain `npm install` does.
 * @param {string} root
 * @param {{ dev: boolean }} needs
 */
export function isInstalled(root, { dev }) {
  const locked = packagesIn(path.join(root, 'npm-shrinkwrap.json'))
  const installed = packagesIn(path.join(root, 'node_modules/.package-lock.json'))
  return Object.entries(locked).every(([name, entry]) => {
    if (installed[name]) return installed[name].version === entry.version
    return name === '' || entry.optional || (!dev && (entry.dev || entry.devOptional))
  })
}

/** @param {{ dev: boolean }} needs */
export async function installPackages(needs) {
  if (isInstalled(ROOT, needs)) return
  const waiting = 'Waiting for another command to install the packages...'
  const installed = await withLock(path.join(CACHE_DIR, 'locks/install'), waiting, () => {
    if (isInstalled(ROOT, needs)) return true
    console.log('Installing the packages...')
    // The level is named because `npm start --silent` would pass its own on and hide the errors.
    const args = ['ci', '--include=dev', '--loglevel=error']
    return spawnSync('npm', args, { cwd: ROOT, stdio: 'inherit' }).status === 0
  })
  if (!installed) {
    console.error('The packages could not be installed. Fix what npm reports above and try again.')
    process.exit(1)
  }
}
