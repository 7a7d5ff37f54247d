import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * Returns the start time of a process, or nothing if it has ended.
 * @param {number} pid
 */
function startOf(pid) {
  if (process.platform !== 'linux') {
    const env = { ...process.env, PATH: '/bin:/usr/bin', TZ: 'UTC', LC_ALL: 'C' }
    return spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], { env, encoding: 'utf8' }).stdout
  }
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8')
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return fields[0] === 'Z' ? undefined : fields[19]
  } catch {
    return undefined
  }
}

/**
 * A ticket is the name of a process's lock file. It includes the start time because process ids are
 * reused, especially in containers.
 * @param {number} pid
 */
function ticketOf(pid) {
  const start = startOf(pid)
  return start ? `${pid}-${createHash('sha256').update(start).digest('hex').slice(0, 12)}` : ''
}

/**
 * Tries once to take a lock. Each process puts its own ticket file in the folder, and gets the lock
 * only if no other running process has one there. So removing a dead process's ticket can never
 * remove a lock that was just taken.
 * @param {string} folder
 * @returns {{ release: () => void } | { holder: number }}
 */
export function tryLock(folder) {
  const mine = ticketOf(process.pid) || String(process.pid)
  /** @param {string} ticket */
  const remove = (ticket) => fs.rmSync(path.join(folder, ticket), { force: true })

  fs.mkdirSync(folder, { recursive: true })
  fs.writeFileSync(path.join(folder, mine), '')
  for (const ticket of fs.readdirSync(folder).filter((name) => name !== mine)) {
    const holder = Number.parseInt(ticket)
    if (ticketOf(holder) === ticket) {
      remove(mine)
      return { holder }
    }
    remove(ticket)
  }
  return { release: () => remove(mine) }
}

/**
 * The delay is random, so that two processes that both failed to get the lock do not collide again.
 */
export const backOff = () => sleep(50 + Math.random() * 150)

/**
 * Waits for the lock, and holds it while `work` runs.
 * @template T
 * @param {string} folder
 * @param {string} waitingMessage
 * @param {() => T | Promise<T>} work
 */
export async function withLock(folder, waitingMessage, work) {
  for (let attempt = 0; ; attempt++) {
    const lock = tryLock(folder)
    if ('release' in lock) {
      try {
        return await work()
      } finally {
        lock.release()
      }
    }
    if (attempt === 3) console.log(waitingMessage)
    await backOff()
  }
}
