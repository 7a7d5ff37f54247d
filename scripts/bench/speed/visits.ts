import { LaunchError } from '../../launcher/errors'
import { AVAILABILITY, newVisit, send } from './calls'
import { alternate, compareRates } from './figures'
import { storedReports, type Rig } from './rig'
import { CONNECTIONS } from './tools'

const [RUNS, SECONDS] = [3, 8]
const REPORTS_A_VISIT = 3

async function visit(url: string, label: string) {
  const report = newVisit(label)
  const first = report()
  const get = (path: string) => ({ path, headers: first.headers })
  const calls = [get('/'), get(AVAILABILITY.path), first, get('/georgia-tour'), report(), report()]
  for (const call of calls) await send(url, call)
}

/** Makes one new visit after another on each connection, and returns how many were made. */
export async function keepVisiting(url: string, label: string, end: AbortSignal) {
  let visits = 0
  const lanes = Array.from({ length: CONNECTIONS }, async () => {
    for (; !end.aborted; visits++) await visit(url, label)
  })
  await Promise.all(lanes)
  return visits
}

/** Returns a function that does one run. It throws unless every report was stored. */
function runsOn({ url, databaseUrl }: Rig['site']) {
  let sent = 0
  return async () => {
    const began = performance.now()
    const visits = await keepVisiting(url, 'whole', AbortSignal.timeout(SECONDS * 1000))
    const seconds = (performance.now() - began) / 1000
    sent += visits * REPORTS_A_VISIT
    const stored = await storedReports(databaseUrl, 'whole')
    if (stored < sent) throw new LaunchError(`${url} took ${sent} reports and stored ${stored}.`)
    return visits / seconds
  }
}

export async function measureVisits({ site, released }: Rig) {
  const runs = [runsOn(site), runsOn(await released())] as const
  await alternate(1, ...runs)
  console.table({ 'Whole visits': compareRates(await alternate(RUNS, ...runs), 'released') })
}
