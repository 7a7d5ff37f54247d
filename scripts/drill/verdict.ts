import { setTimeout as sleep } from 'node:timers/promises'
import { LaunchError } from '../launcher/errors'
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

/**
 * Waits for the site's background jobs to catch up. Meanwhile the providers resend their webhooks
 * without backoff.
 */
export async function settle(rig: Rig, load: Load, outages: Span[]) {
  console.log('Letting the site catch up...')
  for (const deadline = Date.now() + SETTLE_WITHIN_MS; ; await sleep(1000)) {
    for (const provider of Object.values(rig.providers)) await provider.control('releaseWebhooks')
    const evidence = await gatherEvidence(rig, load, outages)
    const isOpen = RECORD_CHECKS.some(
      ({ problems, jobsMayFix }) => jobsMayFix && problems(evidence).length,
    )
    if (!isOpen || Date.now() > deadline) return evidence
  }
}

export function figuresOf(evidence: Evidence, scale: number): Figure[] {
  const { acknowledged, ledger, departures, copies, exchanges } = evidence
  const entries = (kind: string, provider?: string) =>
    ledger.filter((each) => each.kind === kind && (provider ?? each.provider) === each.provider)
  const received = Object.values(copies).map(sum)
  const nearlyFull = departures.filter((d) => seatsTaken(evidence, d.id) > d.capacity - 3)
  return [
    ['Requests', exchanges.length],
    ['Inquiries acknowledged', acknowledged.inquiries.length, 2 * scale],
    ['Bookings acknowledged', acknowledged.bookings.length, scale],
    ['Paid by card', entries('charge', 'stripe').length, scale / 2],
    ['Paid by PayPal', entries('charge', 'paypal').length, scale / 2],
    ['Amendments acknowledged', acknowledgedAmendments(evidence).length, scale / 4],
    ['Instalments paid by the private link', evidence.changes.instalments.length, scale / 4],
    ['Refunds', entries('refund').length, evidence.makesRefunds ? scale / 20 : 0],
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
    .filter(([, count, least = 0]) => count < least)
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
  if (results.every(({ problems }) => !problems.length))
    return console.log(
      '\nThe drill passed, and each check detected the error that was planted to test it.',
    )

  const unlike = new Map(
    evidence.log.map((line) => [line.replace(/[\da-f]*\d[\da-f]*/g, ''), line]),
  )
  console.log(['\nEach kind of line in the log:', ...unlike.values()].join('\n'))
  throw new LaunchError('The drill failed.')
}
