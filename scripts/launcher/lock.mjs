import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * When a process started, or nothing if it has ended.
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
 * Process ids are used again, above all in containers, so a ticket also names the start time.
 * @param {number} pid
 */
function ticketOf(pid) {
  const start = startOf(pid)
  return start ? `${pid}-${createHash('sha256').update(start).digest('hex').slice(0, 12)}` : ''
}

/**
 * Tries once to take a lock. Each contender puts a ticket in the folder and wins only if no other
 * living process has one there, so clearing a dead one's ticket can never remove a fresh lock.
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

/** The random length parts two contenders that saw each other and both stepped back. */
export const backOff = () => sleep(50 + Math.random() * 150)

/**
 * Does the work once no other process holds the lock.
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
