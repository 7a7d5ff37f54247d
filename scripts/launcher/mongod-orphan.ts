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
 * The id of the mongod that has this data open. The one in its lock file may since have gone to
 * another program, and in a copied folder it is that of the original's server.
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
 * A mongod outlives its tether when every Node process is killed at once. A signal stops it in good
 * order, whatever password it was started with.
 */
export async function stopOrphan(dbPath: string) {
  const pid = servingProcess(dbPath)
  if (!pid) return
  console.log('Stopping the MongoDB that an earlier run left behind...')
  try {
    process.kill(pid, 'SIGTERM')
  } catch {
    // It has just ended, or it is another user's and the new server will say so.
    return
  }
  // Emptying the lock file is the last thing that mongod does with its data.
  const deadline = Date.now() + STOP_TIMEOUT_MS
  while (servingProcess(dbPath) && Date.now() < deadline) await sleep(100)
}
