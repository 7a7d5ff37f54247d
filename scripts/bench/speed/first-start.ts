import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { ROOT } from '../../launcher/paths.mjs'
import { installCopy, startCopy, temporaryFolder } from './copy'
import { round, secondsFor } from './figures'
import { exportReleased } from './released'
import type { Rig } from './rig'

/** The source as it is now, with any edits that are not committed. */
function copySource(folder: string) {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard']
  const files = execFileSync('git', list, { cwd: ROOT, encoding: 'utf8' }).split('\0')
  for (const file of files.filter((name) => name && fs.existsSync(path.join(ROOT, name))))
    fs.cpSync(path.join(ROOT, file), path.join(folder, file))
}

async function timeFirstStart(writeSource: (folder: string) => unknown, { settings }: Rig) {
  const folder = temporaryFolder()
  const source = path.join(folder, 'source')
  await writeSource(source)
  // An empty cache for each, as on a new machine. Otherwise the second would gain from the first.
  const install = await secondsFor(() => installCopy(source, '--cache', path.join(folder, 'npm')))
  const began = performance.now()
  const site = await startCopy(source, folder, settings)
  const start = (performance.now() - began) / 1000
  await site.stop()
  fs.rmSync(folder, { recursive: true })
  return { install, start, total: install + start }
}

/** From a fresh copy of the source to a healthy site with its samples, for both versions. */
export async function measureFirstStart(rig: Rig) {
  const site = await timeFirstStart(copySource, rig)
  const released = await timeFirstStart(exportReleased, rig)
  const row = (step: keyof typeof site) => ({
    'site, s': round(site[step]),
    'released, s': round(released[step]),
    ratio: round(site[step] / released[step], 2),
  })
  console.table({
    'Installing the packages': row('install'),
    'Building, seeding and starting': row('start'),
    Together: row('total'),
  })
}
