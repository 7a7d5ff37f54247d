import { LaunchError } from '../../launcher/errors'
import { newVisit, visitsOf, type Call } from './calls'
import { alternate, compareRates } from './figures'
import { storedReports, type Rig } from './rig'
import { flood } from './tools'

const [RUNS, REPORTS, VISITORS] = [5, 4000, 2000]

type Server = { url: string; databaseUrl: string }

/** Returns a function that does one run. It throws unless every report was stored. */
function runsOn({ url, databaseUrl }: Server, label: string, nextCall: () => Call) {
  let sent = 0
  return async () => {
    const { answered, perSecond } = await flood(url, { amount: REPORTS, nextCall })
    sent += answered
    const stored = await storedReports(databaseUrl, label)
    if (stored < sent) throw new LaunchError(`${url} took ${sent} reports and stored ${stored}.`)
    return perSecond
  }
}

export async function measureTracking({ site, baseline }: Rig) {
  const bare = await baseline()
  const kinds = {
    'Reports of visits under way': (server: Server) =>
      runsOn(server, 'going', visitsOf('going', VISITORS)),
    'First reports of new visits': (server: Server) =>
      runsOn(server, 'first', () => newVisit('first')()),
  }
  const table: Record<string, object> = {}
  for (const [kind, runs] of Object.entries(kinds)) {
    const [ours, theirs] = [runs(site), runs(bare)]
    // The first run warms both servers up, and begins the visits that later runs continue.
    await alternate(1, ours, theirs)
    table[kind] = compareRates(await alternate(RUNS, ours, theirs))
  }
  console.table(table)
}
