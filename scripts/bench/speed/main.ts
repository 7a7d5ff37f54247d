import os from 'node:os'
import { LaunchError } from '../../launcher/errors'
import { measureCrowd } from './crowd'
import { measureDepartures } from './departures'
import { measureFirstStart } from './first-start'
import { measureFootprint } from './footprint'
import { measureLighthouse, measurePaint } from './lighthouse'
import { measureMemory, measureUnknownPaths } from './memory'
import { measurePages } from './pages'
import { measureRepeats } from './repeats'
import { startRig, type Rig } from './rig'
import { measureStaff } from './staff'
import { installTools } from './tools'
import { measureTracking } from './tracking'
import { measureUploads } from './uploads'
import { measureVisits } from './visits'

const PARTS: Record<string, (rig: Rig) => Promise<void>> = {
  lighthouse: measureLighthouse,
  paint: measurePaint,
  pages: measurePages,
  repeats: measureRepeats,
  tracking: measureTracking,
  visits: measureVisits,
  crowd: measureCrowd,
  uploads: measureUploads,
  memory: measureMemory,
  unknown: measureUnknownPaths,
  staff: measureStaff,
  // Its departures stay in the database, so it is the last part to use the site.
  departures: measureDepartures,
  footprint: measureFootprint,
  start: measureFirstStart,
}

/**
 * Measures a seeded production site on temporary data. A wrong response fails the run; a slow one
 * does not.
 */
export async function benchSpeed(names: string[]) {
  const parts = (names.length ? names : Object.keys(PARTS)).map((name) => {
    const measure = PARTS[name]
    if (!measure) throw new LaunchError(`Give any of: ${Object.keys(PARTS).join(', ')}.`)
    return { name, measure }
  })
  await installTools()
  const rig = await startRig()
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`
  console.log(`${machine}, ${Math.round(os.totalmem() / 1e9)} GB, Node ${process.version}`)
  const failed: string[] = []
  for (const { name, measure } of parts) {
    console.log(`\n== ${name} (load average ${os.loadavg()[0]?.toFixed(1)})`)
    await measure(rig).catch((error: unknown) => {
      console.error(error)
      failed.push(name)
    })
    // Its jobs would take processor time from the parts that follow.
    await rig.stopReleased()
  }
  if (failed.length) throw new LaunchError(`These parts failed: ${failed.join(', ')}.`)
}
