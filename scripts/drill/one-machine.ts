import { setTimeout as sleep } from 'node:timers/promises'
import {
  ANSWER_WITHIN_MS,
  inOutage,
  LIVE_PAGES,
  noUnexpectedStatus,
  pagesAreRefused,
  pagesServe,
  refusalsArePrompt,
  waitsInOutage,
  writesAreRefused,
} from './answer-checks'
import type { Span } from './app'
import { RECORD_CHECKS } from './checks'
import { PAGES } from './client'
import { prepareLoad } from './load'
import { backUp, drillRestore } from './restore'
import { type Rig, showingLogsIfStuck, startRig } from './rig'
import { type Fault, type Kind, planFaults } from './schedule'
import { until } from './until'
import { figuresOf, giveVerdict, isReached, rarerFigures, settle } from './verdict'

/** Lasts longer than the minute after which a cached page is rendered again. */
const LONG_OUTAGE: Fault = { kind: 'MongoDB', afterMs: 0, lastsMs: 70_000 }

/** The backup is made this many rounds before the end, so the restore has faults to make up for. */
const ROUNDS_AFTER_BACKUP = 3

/** For each kind of fault, a function that causes it and returns a function that ends it. */
const faultInjectors = (
  { first: { app, mail }, database, providers }: Rig,
  outages: Span[],
): Record<Kind, () => Promise<() => Promise<unknown>>> => ({
  async app() {
    await app.kill()
    return app.start
  },
  async MongoDB() {
    const member = await database.primary()
    await member.kill()
    const from = performance.now()
    return () => {
      outages.push({ from, to: performance.now() })
      return member.restart()
    }
  },
  async SMTP() {
    await mail.stop()
    return mail.start
  },
  async payments() {
    await Promise.all(Object.values(providers).map((each) => each.interrupt()))
    return () => Promise.all(Object.values(providers).map((each) => each.resume()))
  },
})

type Options = { seed: number; faults: number; short: boolean }

export async function drillOneMachine(options: Options) {
  const rig = await startRig({ members: 1, apps: 1, departures: 16 })
  await showingLogsIfStuck(rig, () => runFaults(rig, options))
}

async function runFaults(rig: Rig, { seed, faults, short }: Options) {
  const { app } = rig.first
  // A refund that is interrupted by a kill is retried after a minute. The short drill ends sooner,
  // so it makes no refunds.
  const load = await prepareLoad(rig, { seed, refunds: !short })
  const outages: Span[] = []
  const damage = faultInjectors(rig, outages)

  async function inject({ kind, afterMs, lastsMs }: Fault) {
    await sleep(afterMs)
    const endFault = await damage[kind]()
    await sleep(lastsMs)
    if (kind === 'MongoDB' && lastsMs > ANSWER_WITHIN_MS)
      for (const page of LIVE_PAGES) await load.call(app, page)
    await endFault()
  }

  /**
   * Waits for a number of inquiries and bookings, not for a time, so that slow and fast machines do
   * the same work between faults.
   */
  async function waitForRecovery() {
    await until('the site to recover without a restart', app.isHealthy)
    for (const page of PAGES) await load.call(app, page)
    const { inquiries, bookings } = load.acknowledged
    const [asked, booked] = [inquiries.length, bookings.length]
    const { instalments } = load.changes
    const paid = instalments.length
    const hasResumed = async () => inquiries.length >= asked + 3 && bookings.length >= booked + 4
    await until('inquiries and bookings to be taken again', hasResumed)
    await until('instalments to be paid again', async () => instalments.length > paid)
  }

  const rounds = [...planFaults(seed, faults), ...(short ? [] : [[LONG_OUTAGE]])]
  load.start()
  await waitForRecovery()
  for (const [index, round] of rounds.entries()) {
    if (!short && index === rounds.length - ROUNDS_AFTER_BACKUP) await backUp(rig, load)
    const names = round.map(({ kind, lastsMs }) => `${kind} for ${(lastsMs / 1000).toFixed(1)} s`)
    console.log(`Round ${index + 1} of ${rounds.length}: without ${names.join(', ')}`)
    // Every other outage tests the cached pages. The rest can catch a quote as it is accepted.
    const isOutage = round.some(({ kind }) => kind === 'MongoDB')
    if (isOutage && (index % 2 || round.includes(LONG_OUTAGE))) await load.pauseEdits()
    await Promise.all(round.map(inject))
    load.resumeEdits()
    await waitForRecovery()
  }
  await until('each kind of trade', async () => rarerFigures(load, faults).every(isReached))
  await load.stop()

  const evidence = await settle(rig, load, outages)
  const pages = inOutage(evidence, 'cached page').filter(({ amidEdits }) => !amidEdits)
  const stalePages = pages.filter(({ from }) => from > (outages.at(-1)?.from ?? 0) + 60_000)
  const longestWait = Math.max(0, ...waitsInOutage(evidence).map(({ ms }) => Math.round(ms)))
  const checks = [
    ...RECORD_CHECKS,
    noUnexpectedStatus,
    pagesServe,
    pagesAreRefused,
    writesAreRefused,
  ]
  giveVerdict(evidence, short ? checks : [...checks, refusalsArePrompt], [
    ['Seed', seed],
    ['Faults', faults],
    ...figuresOf(evidence, faults),
    ...rarerFigures(load, faults),
    ['Calls made while MongoDB was down', inOutage(evidence, 'api').length, 1],
    ['Longest wait of one of them, in ms', longestWait],
    ['Cached pages asked for while MongoDB was down', pages.length, 1],
    ['Of those, more than a minute into the outage', stalePages.length, short ? 0 : 3],
    [
      "Peak memory of the drill's own process, in MB",
      Math.round(process.resourceUsage().maxRSS / 1024),
    ],
  ])
  if (!short) await drillRestore(rig, evidence, seed)
}
