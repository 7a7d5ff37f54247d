import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const STOP_TIMEOUT_MS = 30_000

function commandLineOf(pid: number) {
  return process.platform === 'linux'
    ? fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
    : spawnSync('/bin/ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout
}

/**
 * Returns the process id of the mongod that has this data open. The id in the lock file is not
 * enough: another program may have it by now, and in a copied folder it belongs to the original
 * folder's server.
 */
export function servingProcess(dbPath: string) {
  try {
    const pid = Number(fs.readFileSync(path.join(dbPath, 'mongod.lock'), 'utf8'))
    return pid > 0 && commandLineOf(pid).includes(` --dbpath ${dbPath} --`) ? pid : undefined
  } catch {
    return undefined
  }
}

/**
 * Stops a mongod that an earlier run left behind, which happens when all Node processes are killed
 * at once. A signal stops it gracefully and needs no password.
 */
export async function stopOrphan(dbPath: string) {
  const pid = servingProcess(dbPath)
  if (!pid) return
  console.log('Stopping the MongoDB that an earlier run left behind...')
  try {
    process.kill(pid, 'SIGTERM')
  } catch {
    // The process has just ended, or belongs to another user. In that case the new server reports
    // the conflict.
    return
  }
  // Emptying the lock file is the last thing that mongod does with its data.
  const deadline = Date.now() + STOP_TIMEOUT_MS
  while (servingProcess(dbPath) && Date.now() < deadline) await sleep(100)
}
