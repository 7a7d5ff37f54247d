import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { ROOT } from '../../launcher/paths.mjs'
import { atRate, AS_BROWSER, inquiry, roundRobin } from './calls'
import { startCopy, temporaryFolder } from './copy'
import { round } from './figures'
import type { Rig } from './rig'
import { signIn } from './sign-in'
import { photo, uploader } from './uploads'
import { keepVisiting } from './visits'

const [SECONDS, EVERY_MS] = [90, 200]
const STAFF_PAGES = [
  '/admin',
  '/admin/collections/bookings',
  '/admin/collections/tours',
  '/admin/live',
]

/** The resident memory of a launcher and all that it has started, in MB. */
async function residentUnder(launcher: number) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-ww', '-o', 'pid=,ppid=,rss=,args='])
  const processes = stdout.split('\n').map((line) => {
    const [pid, parent, kB, ...command] = line.trim().split(/\s+/)
    return { pid: Number(pid), parent: Number(parent), mb: Number(kB) * 0.001024, command }
  })
  const family = processes.filter(({ pid }) => pid === launcher)
  for (const { pid } of family) family.push(...processes.filter(({ parent }) => parent === pid))
  const sum = (members: typeof family) => members.reduce((total, { mb }) => total + mb, 0)
  const isMongod = ({ command }: (typeof family)[number]) => /mongod[^/]*$/.test(command[0] ?? '')
  return { database: sum(family.filter(isMongod)), all: sum(family) }
}

async function load(url: string, { settings }: Rig, end: AbortSignal) {
  const upload = await uploader(url, settings, await photo())
  const headers = { ...AS_BROWSER, ...(await signIn(url, settings)) }
  async function keepUploading() {
    while (!end.aborted) await upload()
  }
  await Promise.all([
    keepVisiting(url, 'footprint', end),
    atRate(url, 1, inquiry, end),
    atRate(url, 0.5, roundRobin(STAFF_PAGES.map((path) => ({ path, headers }))), end),
    ...[keepUploading(), keepUploading(), keepUploading()],
  ])
}

/** Starts a site of its own as `npm start` does, so that the launcher counts and no earlier part does. */
export async function measureFootprint(rig: Rig) {
  const { url, pid, stop } = await startCopy(ROOT, temporaryFolder(), rig.settings)
  try {
    const idle = await residentUnder(pid)
    let peak = idle
    let isLoaded = true
    async function watch() {
      for (; isLoaded; await sleep(EVERY_MS)) {
        const reading = await residentUnder(pid)
        if (reading.all > peak.all) peak = reading
      }
    }
    const loading = load(url, rig, AbortSignal.timeout(SECONDS * 1000))
    await Promise.all([loading.finally(() => (isLoaded = false)), watch()])
    const row = ({ database, all }: typeof peak) => ({
      'site and launcher, MB': round(all - database),
      'MongoDB, MB': round(database),
      'together, MB': round(all),
      'share of 2 GB': round(all / 2000, 2),
    })
    console.table({ 'After the start': row(idle), 'At the peak': row(peak) })
  } finally {
    await stop()
  }
}
