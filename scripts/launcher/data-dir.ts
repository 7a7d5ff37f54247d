import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import type { Env } from '@/lib/env'
import { LaunchError } from './errors'
import { backOff, tryLock } from './lock.mjs'
import { onShutdown } from './shutdown'

export function createFolders(settings: Env) {
  for (const name of ['DATA_DIR', 'MEDIA_DIR'] as const) {
    try {
      fs.mkdirSync(settings[name], { recursive: true, mode: name === 'DATA_DIR' ? 0o700 : 0o777 })
      fs.accessSync(settings[name], fs.constants.W_OK)
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      throw new LaunchError(`${name} must be a writable folder: ${settings[name]} (${code}).`)
    }
  }
  keepPrivate(settings.DATA_DIR)
}

const [OPEN_TO_OTHERS, STICKY] = [0o077, 0o1000]

/** Closes a file or folder to other users, unless it is one that they all need, such as /tmp. */
export function keepPrivate(target: string) {
  const { mode } = fs.statSync(target)
  if (!(mode & OPEN_TO_OTHERS) || mode & STICKY) return
  try {
    fs.chmodSync(target, mode & 0o700)
  } catch (error) {
    // A mounted folder may not be ours to change.
    const { code } = error as NodeJS.ErrnoException
    console.warn(`${target} is open to other users, and could not be closed to them (${code}).`)
  }
}

/** Takes the folder until shutdown, or gives the id of the process that has it. */
export function tryClaimDataDir(dataDir: string) {
  const lock = tryLock(path.join(dataDir, 'lock'))
  if ('holder' in lock) return lock.holder
  onShutdown(lock.release)
  return undefined
}

export async function claimDataDir(dataDir: string) {
  // A copy that was stopped a moment ago may still be closing its database.
  const deadline = Date.now() + 2000
  for (let holder; (holder = tryClaimDataDir(dataDir)); await backOff()) {
    if (Date.now() > deadline) {
      throw new LaunchError(
        `DATA_DIR ${dataDir} is in use by process ${holder}. ` +
          'Stop it, or give this copy its own PORT, DATA_DIR and MEDIA_DIR.',
      )
    }
  }
}

export const secretFile = (dataDir: string) => path.join(dataDir, 'secret')

/** The folder's secret, made on first use. */
export const keptSecret = (dataDir: string) => secretIn(secretFile(dataDir))

/** Reads a file of random text for its owner alone, and makes it if it is missing. */
export function secretIn(file: string) {
  if (!fs.existsSync(file)) {
    // Linking a finished file cannot leave half a secret, nor replace one made meanwhile.
    const draft = `${file}.${process.pid}`
    fs.writeFileSync(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true })
    try {
      fs.linkSync(draft, file)
    } catch {
      if (!fs.existsSync(file)) fs.renameSync(draft, file)
    }
    fs.rmSync(draft, { force: true })
  }
  keepPrivate(file)
  const secret = fs.readFileSync(file, 'utf8').trim()
  if (secret.length < 16) {
    throw new LaunchError(
      `The secret in ${file} is damaged. Restore it, or delete it for a new one.`,
    )
  }
  return secret
}
