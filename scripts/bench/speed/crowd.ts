import { LaunchError } from '../../launcher/errors'
import { atRate, AVAILABILITY, inquiry, send, visitsOf } from './calls'
import { latency } from './figures'
import { storedReports, type Rig } from './rig'

export const CROWD = 2000
export const REPORTS_A_SECOND = CROWD / 15

const availability = () => AVAILABILITY

/** All visitors arrive within the first 15 seconds, and each sends four tracking reports. */
export async function measureCrowd({ site: { url, databaseUrl } }: Rig) {
  const ask = (end: AbortSignal) =>
    Promise.all([atRate(url, 5, availability, end), atRate(url, 1, inquiry, end)])
  for (const call of [availability(), inquiry(), visitsOf('warm', 1)()]) await send(url, call)

  const [seatsAlone, inquiriesAlone] = await ask(AbortSignal.timeout(15_000))
  const end = AbortSignal.timeout(60_000)
  const [[seats, inquiries], reports] = await Promise.all([
    ask(end),
    atRate(url, REPORTS_A_SECOND, visitsOf('crowd', CROWD), end),
  ])
  const stored = await storedReports(databaseUrl, 'crowd')
  if (stored !== reports.length)
    throw new LaunchError(`${reports.length} reports were sent and ${stored} stored.`)
  console.table({
    'Availability, quiet': latency(seatsAlone),
    'Availability, in the crowd': latency(seats),
    'Inquiry, quiet': latency(inquiriesAlone),
    'Inquiry, in the crowd': latency(inquiries),
    'The reports': latency(reports),
  })
}
