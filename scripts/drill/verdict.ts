import { setTimeout as sleep } from 'node:timers/promises'
import { LaunchError } from '../launcher/errors'
import { withClient } from '../launcher/mongo-client'
import type { Span } from './app'
import { acknowledgedAmendments } from './change-checks'
import type { Check } from './check'
import { RECORD_CHECKS, seatsTaken, sum } from './checks'
import { type Evidence, gatherEvidence } from './evidence'
import type { Load } from './load'
import type { Rig } from './rig'

const SETTLE_WITHIN_MS = 180_000

/** A count, and the minimum that it must reach for the run to be a real test. */
type Figure = [label: string, count: number, least?: number]

/** A fee whose read a fault cut off is asked for again after 5 minutes. This skips that wait. */
const askForFeesNow = ({ database }: Rig) =>
  withClient(database.url, {}, (client) =>
    client
      .db()
      .collection('provider-fees')
      .updateMany({ nextReadAt: { $gt: new Date() } }, { $currentDate: { nextReadAt: true } }),
  )

/**
 * Waits for the site's background jobs to catch up. Meanwhile the providers resend their webhooks
 * without backoff.
 */
export async function settle(rig: Rig, load: Load, outages: Span[], checks = RECORD_CHECKS) {
  console.log('Letting the site catch up...')
  await load.uploadWholeStatement()
  for (const deadline = Date.now() + SETTLE_WITHIN_MS; ; await sleep(1000)) {
    for (const provider of Object.values(rig.providers)) await provider.control('releaseWebhooks')
    await askForFeesNow(rig)
    const evidence = await gatherEvidence(rig, load, outages)
    const isOpen = checks.some(
      ({ problems, jobsMayFix }) => jobsMayFix && problems(evidence).length,
    )
    if (!isOpen || Date.now() > deadline) return evidence
  }
}

/** The actions that take several steps, or need a race. A run goes on until it has enough of each. */
export function rarerFigures({ goods, bank, quotes, shares, changes }: Load, scale: number) {
  const counts = {
    'Checkouts refused a code that was used up': goods.refused.codes,
    'Checkouts refused an extra that was sold out': goods.refused.extras,
    'Transfers on statements': bank.lines.length,
    'Quotes accepted and paid': quotes.filter(({ isPaid }) => isPaid).length,
    'Shares paid by travellers': shares.length,
    'Invoices replaced by staff': changes.invoices.filter(({ replace }) => replace).length,
  }
  return Object.entries(counts).map(([label, count]): Figure => [label, count, scale / 50])
}

export const isReached = ([, count, least = 0]: Figure) => count >= least

export function figuresOf(evidence: Evidence, scale: number): Figure[] {
  const { acknowledged, ledger, departures, copies, exchanges } = evidence
  const entries = (kind: string, provider?: string) =>
    ledger.filter((each) => each.kind === kind && (provider ?? each.provider) === each.provider)
  const documents = (kind: string) => evidence.invoices.filter((each) => each.kind === kind)
  const received = Object.values(copies).map(sum)
  const nearlyFull = departures.filter(
    (d) => !d.unlisted && seatsTaken(evidence, d.id) > d.capacity - 3,
  )
  return [
    ['Requests', exchanges.length],
    ['Inquiries acknowledged', acknowledged.inquiries.length, 2 * scale],
    ['Bookings acknowledged', acknowledged.bookings.length, scale],
    ['Paid by card', entries('charge', 'stripe').length, scale / 2],
    ['Paid by PayPal', entries('charge', 'paypal').length, scale / 2],
    ['Amendments acknowledged', acknowledgedAmendments(evidence).length, scale / 4],
    ['Instalments paid by the private link', evidence.changes.instalments.length, scale / 4],
    ['Refunds', entries('refund').length, evidence.makesRefunds ? scale / 20 : 0],
    ['Invoices', documents('invoice').length, scale / 4],
    ['Credit notes', documents('credit-note').length, 1],
    ["Providers' fees", evidence.fees.length, scale],
    ['Departures too full for a party of three', nearlyFull.length, scale / 4],
    ['Mails received', received.filter(Boolean).length, 4 * scale],
    ['Mails received more than once', received.filter((count) => count > 1).length],
    ['Lines in the log', evidence.log.length],
  ]
}

/**
 * Runs a check. It also runs on corrupted evidence, and counts as failed if it does not detect
 * that.
 */
function problemsOf({ problems, corrupt }: Check, evidence: Evidence) {
  const found = problems(evidence)
  if (found.length) return found
  const corrupted = structuredClone(evidence)
  corrupt(corrupted)
  return problems(corrupted).length
    ? []
    : ['The check also passes on evidence that was corrupted on purpose']
}

export function giveVerdict(evidence: Evidence, checks: Check[], figures: Figure[]) {
  console.log('')
  for (const [label, count] of figures) console.log(`${String(count).padStart(7)}  ${label}`)
  const tooFew = figures
    .filter((figure) => !isReached(figure))
    .map(([label, count, least = 0]) => `${label}: ${count}, of at least ${Math.ceil(least)}`)
  const results = [
    { claim: 'The load was large enough for a real test', problems: tooFew },
    ...checks.map((check) => ({ claim: check.claim, problems: problemsOf(check, evidence) })),
  ]

  console.log('')
  for (const { claim, problems } of results) {
    console.log(`${problems.length ? 'FAILED' : 'ok    '}  ${claim}`)
    for (const problem of problems.slice(0, 10)) console.log(`          ${problem}`)
    if (problems.length > 10) console.log(`          and ${problems.length - 10} more`)
  }
  if (results.every(({ problems }) => !problems.length)) return

  const unlike = new Map(
    evidence.log.map((line) => [line.replace(/[\da-f]*\d[\da-f]*/g, ''), line]),
  )
  console.log(['\nEach kind of line in the log:', ...unlike.values()].join('\n'))
  throw new LaunchError('The drill failed.')
}
