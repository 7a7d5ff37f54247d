import { withClient } from '../../launcher/mongo-client'
import { freePort } from '../../launcher/ports'
import { startTestSite } from '../../launcher/test-site'
import { startBaseline } from './baseline'
import { PAGES, send } from './calls'
import { round } from './figures'
import { releasedVersion } from './released'

export type Rig = Awaited<ReturnType<typeof startRig>>

/** The site as the tests run it: seeded, with mail and DNS, and behind one trusted proxy. */
export async function startRig() {
  const probePort = await freePort()
  const settings = await startTestSite({
    NODE_OPTIONS: `--expose-gc --import ${new URL('probe.mjs', import.meta.url)}`,
    PROBE_PORT: String(probePort),
  })
  const { PORT, DATABASE_URL = '' } = settings
  const site = { url: `http://127.0.0.1:${PORT}`, databaseUrl: DATABASE_URL }
  for (const path of PAGES) await send(site.url, { path })
  let baseline: ReturnType<typeof startBaseline> | undefined
  const released = releasedVersion(settings)
  return {
    site,
    settings,
    baseline: () => (baseline ??= startBaseline(DATABASE_URL)),
    released: released.start,
    stopReleased: released.stop,
    /** The server's memory after a garbage collection. */
    async memory() {
      const { rss, heapUsed, peak } = JSON.parse(
        String(await send(`http://127.0.0.1:${probePort}`, { path: '/' })),
      )
      return {
        'heap, MB': round(heapUsed / 1e6, 1),
        'resident, MB': round(rss / 1e6),
        'most resident so far, MB': round(peak / 1e6),
      }
    },
  }
}

/**
 * Counts the stored tracking reports. Each report adds one second to its visit, so the count is the
 * sum of the seconds.
 */
export const storedReports = (databaseUrl: string, label: string) =>
  withClient(databaseUrl, {}, async (client) => {
    const [total] = await client
      .db()
      .collection('sessions')
      .aggregate([
        { $match: { sessionId: { $regex: `^${label}_` } } },
        { $group: { _id: null, reports: { $sum: '$timeOnSite' } } },
      ])
      .toArray()
    return Number(total?.reports ?? 0)
  })
