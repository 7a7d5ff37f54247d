import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { ROOT } from '../../launcher/paths.mjs'
import { atRate, AVAILABILITY, roundRobin, inquiry, PAGES, visitsOf } from './calls'
import { CROWD, REPORTS_A_SECOND } from './crowd'
import { round } from './figures'
import type { Rig } from './rig'
import { flood } from './tools'

const MINUTES = 10
const [UNKNOWN_PATHS, STEP] = [50_000, 10_000]

const bytesIn = (folder = '') =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + fs.statSync(path.join(parentPath, name)).size, 0)

/** The kinds of path that a scanner tries: slugs, files and folders. Each gets a unique id. */
const nextShape = roundRobin(['/ID', '/ID.php', '/wp-content/ID/index', '/legal/ID', '/ID?page=1'])
const unknownPath = () => ({ path: nextShape().replace('ID', randomUUID()) })

/** Prints each reading immediately, so that the readings are not lost if a long run fails. */
async function startReadings({ settings, memory }: Rig) {
  const folders = [path.join(ROOT, '.next'), settings.MEDIA_DIR]
  const onDisk = () => folders.reduce((sum, folder) => sum + bytesIn(folder), 0)
  const before = onDisk()
  const note = async (when: string) => {
    const reading = { ...(await memory()), 'new on disk, bytes': onDisk() - before }
    console.log(`${when}: ${JSON.stringify(reading)}`)
  }
  await note('At the start')
  return note
}

export async function measureMemory(rig: Rig) {
  const { url } = rig.site
  const note = await startReadings(rig)
  const nextReport = visitsOf('memory', CROWD)
  const nextPage = roundRobin(PAGES.map((path) => ({ path })))
  for (let minute = 1; minute <= MINUTES; minute++) {
    const end = AbortSignal.timeout(60_000)
    await Promise.all([
      atRate(url, REPORTS_A_SECOND, nextReport, end),
      atRate(url, 20, nextPage, end),
      atRate(url, 5, () => AVAILABILITY, end),
      atRate(url, 0.2, inquiry, end),
    ])
    await note(`Minute ${minute}`)
  }
}

export async function measureUnknownPaths(rig: Rig) {
  const { url } = rig.site
  const note = await startReadings(rig)
  for (let sent = STEP; sent <= UNKNOWN_PATHS; sent += STEP) {
    const { perSecond } = await flood(url, { amount: STEP, status: 404, nextCall: unknownPath })
    await note(`${sent} unknown paths, ${round(perSecond)} a second`)
  }
}
