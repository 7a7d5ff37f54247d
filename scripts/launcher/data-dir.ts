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

/** Removes other users' access to a file or folder, unless it is a shared one such as /tmp. */
export function keepPrivate(target: string) {
  const { mode } = fs.statSync(target)
  if (!(mode & OPEN_TO_OTHERS) || mode & STICKY) return
  try {
    fs.chmodSync(target, mode & 0o700)
  } catch (error) {
    // This user may not be allowed to change a mounted folder.
    const { code } = error as NodeJS.ErrnoException
    console.warn(
      `${target} is accessible to other users, and its permissions could not be changed (${code}).`,
    )
  }
}

/**
 * Locks the folder until shutdown. If another process holds the lock, returns that process's id.
 */
export function tryClaimDataDir(dataDir: string) {
  const lock = tryLock(path.join(dataDir, 'lock'))
  if ('holder' in lock) return lock.holder
  onShutdown(lock.release)
  return undefined
}

export async function claimDataDir(dataDir: string) {
  // A site that was stopped a moment ago may still be closing its database, so this retries
  // briefly.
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

/** Returns the secret stored in the data folder. It is created on first use. */
export const keptSecret = (dataDir: string) => secretIn(secretFile(dataDir))

/**
 * Reads a secret from a file that only its owner can read. A missing file is created with random
 * text.
 */
export function secretIn(file: string) {
  if (!fs.existsSync(file)) {
    // The file is written under another name and then hard-linked. That never leaves a partial
    // secret, and never overwrites one that another process has just made.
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
      `The secret in ${file} is damaged. Restore it. If it is lost, delete the file and see "Without the secret" in docs/backups.md.`,
    )
  }
  return secret
}
