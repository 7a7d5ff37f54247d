import type { Check } from './check'
import { type Exchange, overlap } from './client'
import type { Evidence } from './evidence'

export const ANSWER_WITHIN_MS = 5000

const describe = ({ what, status, from, to }: Exchange) =>
  `${what} got ${status || 'no answer'} after ${Math.round(to - from)} ms`

const toRunningSite = ({ exchanges }: Evidence) => exchanges.filter((each) => !each.serverWasDown)

/** The requests that were both sent and answered while MongoDB was down. */
export const inOutage = (evidence: Evidence, kind: Exchange['kind']) =>
  toRunningSite(evidence).filter(
    (each) =>
      each.kind === kind &&
      evidence.outages.some(({ from, to }) => from <= each.from && each.to <= to),
  )

/**
 * How long each API request waited while MongoDB was down. Requests already in flight when it was
 * killed count too.
 */
export const waitsInOutage = (evidence: Evidence) =>
  toRunningSite(evidence).flatMap((exchange) =>
    evidence.outages
      .filter((outage) => exchange.kind === 'api' && overlap(outage, exchange))
      .map(({ from, to }) => ({
        exchange,
        ms: Math.min(to, exchange.to) - Math.max(from, exchange.from),
      })),
  )

const failWith = (status: number, exchanges: Exchange[]) =>
  Object.assign(exchanges[0] ?? {}, { status })

export const noUnexpectedStatus: Check = {
  claim: 'The running site answered every call, and never with a 500 or a false "not signed in"',
  problems: (evidence) =>
    toRunningSite(evidence)
      .filter(({ kind }) => kind === 'api')
      .filter(({ status }) => ![200, 201, 303, 402, 409, 503].includes(status))
      .map(describe),
  corrupt: ({ exchanges }) => failWith(500, exchanges),
}

export const pagesServe: Check = {
  claim: 'Cached pages were served throughout',
  problems: (evidence) =>
    toRunningSite(evidence)
      .filter(({ kind, status }) => kind === 'cached page' && status !== 200)
      .filter(({ status, amidEdits }) => !(status === 503 && amidEdits))
      .map(describe),
  corrupt: (evidence) =>
    failWith(
      500,
      toRunningSite(evidence).filter(({ kind }) => kind === 'cached page'),
    ),
}

export const writesAreRefused: Check = {
  claim: 'While MongoDB was down, calls got a 503 with a JSON message',
  problems: (evidence) =>
    inOutage(evidence, 'api')
      .filter(({ status, hasMessage }) => status !== 503 || !hasMessage)
      .map(describe),
  corrupt: (evidence) => failWith(201, inOutage(evidence, 'api')),
}

/** Pages that are never cached, and so need the database. */
export const LIVE_PAGES = ['/checkout', '/admin']

const livePages = (evidence: Evidence) =>
  inOutage(evidence, 'page').filter(({ what }) => LIVE_PAGES.includes(what))

export const pagesAreRefused: Check = {
  claim: 'While MongoDB was down, a page that needs it got a 503',
  problems: (evidence) =>
    livePages(evidence)
      .filter(({ status }) => status !== 503)
      .map(describe),
  corrupt: (evidence) => failWith(500, livePages(evidence)),
}

export const refusalsArePrompt: Check = {
  claim: 'While MongoDB was down, no call waited more than 5 s',
  problems: (evidence) =>
    waitsInOutage(evidence)
      .filter(({ ms }) => ms > ANSWER_WITHIN_MS)
      .map(({ exchange }) => describe(exchange)),
  corrupt: (evidence) => inOutage(evidence, 'api').forEach((each) => (each.to += 5001)),
}
