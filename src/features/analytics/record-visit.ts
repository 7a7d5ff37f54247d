import { isbot } from 'isbot'
import { Types } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { withLock } from '@/lib/base/lock'
import { dayIn } from '@/lib/base/time-zone'
import { DIRECT } from '@/lib/base/traffic/sources'
import { personalFields } from '@/lib/cms/declared-fields'
import { busyLimitByAddress } from '@/lib/cms/rate-limit'
import { env } from '@/lib/env'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import { locate } from '@/providers/geo/locate'
import { recognisePages } from './known-pages'
import { MAX_PAGES } from './limits'
import { referringHost, sourceAndChannel } from './rules'
import type { Report } from './schema'
import { deleteVisit, hasVisit, updateVisit } from './store'

type Reporter = Pick<PayloadRequest, 'payload' | 'headers' | 'user'>

const limitNewVisits = busyLimitByAddress({ name: 'new-visits', times: 120, minutes: 10 })
// Earlier reports may have been lost, so a visit's first report may already claim this much.
const FIRST_REPORT_ALLOWANCE = { timeOnSite: 600, pageViews: 30 }

/** A visit holds its personal fields only while it has consent. */
const onlyWithConsent = ({ collections }: Payload) =>
  Object.fromEntries(
    personalFields(collections.sessions.config).map(({ path }) => [
      path,
      { $cond: ['$consented', `$${path}`, '$$REMOVE'] },
    ]),
  )

export const refusesTracking = ({ headers }: Reporter) => headers.get('sec-gpc') === '1'

function isCounted({ user, headers }: Reporter, { userAgent }: Report) {
  const agent = headers.get('user-agent')
  return !user && Boolean(agent) && !isbot(agent) && !isbot(userAgent)
}

/**
 * Keeps the first reported value. `$literal` stops MongoDB from reading a visitor's "$name" as a
 * field.
 */
const keepFirst = (values: object) =>
  Object.fromEntries(
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([field, value]) => [field, { $ifNull: [`$${field}`, { $literal: value }] }]),
  )

function appendNew(field: string, reported: unknown[]) {
  const stored = { $ifNull: [`$${field}`, []] }
  const added = {
    $filter: { input: { $literal: reported }, cond: { $not: { $in: ['$$this', stored] } } },
  }
  return { $slice: [{ $concatArrays: [stored, added] }, MAX_PAGES] }
}

/** Builds an update that gives the same record even if reports arrive out of order or twice. */
async function updateFor(req: Reporter, report: Report, consented: boolean) {
  const at = now()
  const { SITE_URL, TIME_ZONE } = env()
  const { currentPage, pagesVisited, timeOnSite, tags } = report
  const pages = await recognisePages(req.payload, [
    ...pagesVisited.slice(0, MAX_PAGES),
    ...(currentPage ? [currentPage] : []),
  ])
  const tours = [...new Set(pages.flatMap(({ tour }) => tour ?? []))].map(
    (id) => new Types.ObjectId(id),
  )
  const { country, city } = locate(req.headers, report.timezone)
  const pageViews = Math.max(1, report.pageViews)

  const seconds = {
    $floor: { $divide: [{ $subtract: [at, { $ifNull: ['$createdAt', at] }] }, 1000] },
  }
  const plausible = (field: keyof typeof FIRST_REPORT_ALLOWANCE, value: number) => ({
    $max: [`$${field}`, { $min: [value, { $add: [seconds, FIRST_REPORT_ALLOWANCE[field]] }] }],
  })
  const isNewer = {
    $or: [{ $gt: [pageViews, '$pageViews'] }, { $gt: [timeOnSite, '$timeOnSite'] }],
  }
  // A late report may have been sent before a withdrawal, so it cannot give consent.
  const isLate = { $or: [{ $lt: [pageViews, '$pageViews'] }, { $lt: [timeOnSite, '$timeOnSite'] }] }
  const { userAgent, screenResolution, language, timezone, browser, os, clickIds } = report
  const referrer = referringHost(report.referrer, SITE_URL) ?? DIRECT
  const personal = {
    userAgent,
    screenResolution,
    language,
    timezone,
    browser,
    os,
    clickIds,
    city,
    referrer,
  }

  const $set = {
    ...keepFirst({
      createdAt: at,
      day: dayIn(TIME_ZONE, at),
      deviceType: report.deviceType,
      ...sourceAndChannel(report, SITE_URL),
      medium: tags?.medium,
      campaign: tags?.campaign,
      country,
      ...(consented && personal),
    }),
    consented: consented ? { $or: ['$consented', { $not: isLate }] } : { $or: ['$consented'] },
    pageViews: plausible('pageViews', pageViews),
    timeOnSite: plausible('timeOnSite', timeOnSite),
    scrollDepth: { $max: ['$scrollDepth', report.scrollDepth] },
    pagesVisited: appendNew('pagesVisited', [...new Set(pages.map(({ path }) => path))]),
    tourInterests: appendNew('tourInterests', tours),
    currentPage: { $cond: [isNewer, { $literal: pages.at(-1)?.path ?? null }, '$currentPage'] },
    lastSeenAt: { $cond: [isNewer, at, '$lastSeenAt'] },
    updatedAt: at,
  }
  const withdrawn = report.consent === false || refusesTracking(req)
  if (!consented && !withdrawn) return [{ $set }]
  return [
    { $set: withdrawn ? { ...$set, consented: false } : $set },
    { $set: onlyWithConsent(req.payload) },
  ]
}

const settings = perContentVersion((payload) => payload.findGlobal({ slug: 'analytics-settings' }))

/**
 * Replaces an erased visit's id, so that further reports from the person's browser are recognised
 * and dropped.
 */
export const erasedId = (payload: Payload, sessionId: string) =>
  keyedHash(payload, 'erased visit', sessionId)

async function storeReport(req: Reporter, report: Report) {
  const { payload } = req
  const { sessionId } = report
  const consented = report.consent === true && !refusesTracking(req)
  const newId = await updateVisit(payload, {
    sessionId,
    update: await updateFor(req, report, consented),
    upsert: consented || !(await settings(payload)).waitForConsent,
  })
  // Only a new visit is limited, and only the write tells whether it is new.
  if (!newId) return
  if (await hasVisit(payload, erasedId(payload, sessionId))) return deleteVisit(payload, newId)
  try {
    await limitNewVisits(req)
  } catch (error) {
    await deleteVisit(payload, newId)
    throw error
  }
}

/** Resolves once the report is stored. The reports of one visit are stored in the order they came. */
export async function recordVisit(req: Reporter, report: Report) {
  if (isCounted(req, report))
    await withLock(`visit ${report.sessionId}`, () => storeReport(req, report))
}
