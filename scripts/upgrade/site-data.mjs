import fs from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { backOff, tryLock } from '../launcher/lock.mjs'
import { Refusal } from './refusal.mjs'

/** The site's settings as a start would read them. They are checked later, by the new version. */
function settingsOf(/** @type {string} */ site) {
  const file = path.join(site, '.env')
  const all = {
    ...(fs.existsSync(file) && parseEnv(fs.readFileSync(file, 'utf8'))),
    ...process.env,
  }
  return (/** @type {string} */ name) => (all[name]?.trim() ? all[name] : undefined)
}

/** A path inside the site is kept relative, so that the site's folder can be moved. */
export function fromSite(/** @type {string} */ site, /** @type {string} */ file) {
  const relative = path.relative(site, path.resolve(site, file))
  return relative.startsWith('..') ? path.resolve(site, file) : relative
}

/** Where the site's data is. This holds no password. */
export function dataPlaces(/** @type {string} */ site) {
  const setting = settingsOf(site)
  const [url, bucket] = [setting('DATABASE_URL'), setting('S3_BUCKET')]
  return {
    DATA_DIR: fromSite(site, setting('DATA_DIR') ?? '.data'),
    ...(url && { DATABASE_URL: url.replace(/\/\/.*@/, '//').replace(/\?.*/, '') }),
    ...(bucket
      ? { S3_BUCKET: bucket }
      : { MEDIA_DIR: fromSite(site, setting('MEDIA_DIR') ?? 'media') }),
  }
}

/**
 * A service manager's settings are not in the owner's shell. Without them, an empty database would
 * be upgraded, or the real one would be encrypted under a new secret.
 */
export function refuseMissingData(/** @type {string} */ site) {
  const setting = settingsOf(site)
  const dataDir = path.resolve(site, dataPlaces(site).DATA_DIR)
  const needs = { DATABASE_URL: 'mongodb', PAYLOAD_SECRET: 'secret' }
  for (const [name, file] of Object.entries(needs))
    if (!setting(name) && !fs.existsSync(path.join(dataDir, file)))
      throw new Refusal(
        `${name} is not set, and there is no ${path.join(dataDir, file)}. Run this with the settings that the site runs with. If it has never been started, create a new site instead.`,
      )
}

/** Takes the lock that a running site holds, and returns a function that releases it. */
export async function lockData(/** @type {string} */ site) {
  const dataDir = path.resolve(site, dataPlaces(site).DATA_DIR)
  const owner = fs.statSync(dataDir, { throwIfNoEntry: false })?.uid
  if (owner !== undefined && owner !== process.getuid?.())
    throw new Refusal(
      `${dataDir} belongs to another user. Run this as that user, or the site could not open the files that it writes.`,
    )
  // A site that was stopped a moment ago may still be closing its database.
  for (const deadline = Date.now() + 2000; ; await backOff()) {
    const lock = tryLock(path.join(dataDir, 'lock'))
    if ('release' in lock) return lock.release
    if (Date.now() > deadline)
      throw new Refusal(
        `The site, or a command on its data, is running as process ${lock.holder}. Stop it, and try again.`,
      )
  }
}
