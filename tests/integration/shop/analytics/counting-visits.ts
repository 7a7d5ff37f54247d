import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { expireVisits } from '@/features/analytics/daily-totals'
import { erasedId, recordVisit } from '@/features/analytics/record-visit'
import { reportSchema } from '@/features/analytics/schema'
import { now, setClock } from '@/lib/base/clock'
import { uniqueAddress, uniqueEmail } from '../../../support/api'
import { answer, asOwner, call, MINUTE, passTime, shop } from '../../../support/shop'
import { CHROME, GOOGLEBOT } from '../../../support/user-agents'
import {
  forgetVisitsAndInquiries,
  inquire,
  newVisit,
  report,
  stored,
  visitStats,
  withSettings,
} from '../../../support/visits'

const DETAILS = {
  userAgent: CHROME,
  screenResolution: '1920x1080',
  language: 'de-DE',
  timezone: 'Europe/Berlin',
  referrer: 'https://www.example.net/private/path?q=secret',
  browser: 'Chrome',
  os: 'Windows',
  clickIds: { gclid: 'click-1' },
}

const STEPS = [
  { pageViews: 1, timeOnSite: 0, scrollDepth: 10, pagesVisited: ['/'], currentPage: '/' },
  { pageViews: 2, timeOnSite: 15, scrollDepth: 80, pagesVisited: ['/'], currentPage: '/test-tour' },
  { pageViews: 3, timeOnSite: 40, scrollDepth: 80, pagesVisited: ['/'], currentPage: '/faq' },
]

const PERSONAL = [
  'userAgent',
  'screenResolution',
  'language',
  'timezone',
  'referrer',
  'browser',
  'os',
  'city',
  'clickIds',
  'email',
  'firstName',
  'tiedTo',
]

const personalIn = (record) => PERSONAL.filter((field) => field in record)

const capture = ({ sessionId }, email: string, headers = {}) =>
  call('POST', '/analytics/capture-email', { sessionId, email, firstName: 'Ada' }, headers)

/** Reports that arrive in one instant, in this order. */
const arriveTogether = (reports: object[]) =>
  Promise.allSettled(
    reports.map((fields) => {
      const headers = new Headers({ 'User-Agent': CHROME, 'X-Forwarded-For': uniqueAddress() })
      return recordVisit({ payload: shop.payload, headers, user: null }, reportSchema.parse(fields))
    }),
  )

export function countingVisits() {
  beforeEach(forgetVisitsAndInquiries)

  test('reports give the same totals when repeated, reordered or sent at once', async () => {
    for (const order of ['012', '210', '1020', '22011']) {
      const [inTurn, atOnce] = [newVisit(), newVisit()]
      for (const step of order) await inTurn.report(STEPS[step])
      const replies = await Promise.all([...order, ...order].map((i) => atOnce.report(STEPS[i])))
      expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]))
      for (const visit of [inTurn, atOnce])
        expect(await visit.record(), order).toMatchObject({ currentPage: '/faq', pageViews: 3 })
    }
    expect(await visitStats()).toMatchObject({
      totalVisitors: 8,
      totalPageViews: 24,
      averageTimeOnSite: 40,
      averageScrollDepth: 80,
      pageViews: { '/': 8, '/test-tour': 8, '/faq': 8 },
      tourInterests: { 'Test tour': 8 },
    })
  })

  test('reports that come together are one write, and each visit’s keep their order', async () => {
    const [leaving, joining] = [newVisit(), newVisit()]
    const write = vi.spyOn(stored('sessions'), 'bulkWrite')
    onTestFinished(() => write.mockRestore())
    await arriveTogether([
      ...[true, false].map((consent) => ({ sessionId: leaving.sessionId, ...DETAILS, consent })),
      ...[false, true].map((consent) => ({ sessionId: joining.sessionId, ...DETAILS, consent })),
    ])
    expect(write.mock.calls[0][0]).toHaveLength(2)
    expect(personalIn(await leaving.record())).toEqual([])
    expect(await joining.record()).toMatchObject({ consented: true, browser: 'Chrome' })
  })

  test('a report that the database refuses fails alone, and an erased visit stays erased', async () => {
    const [good, damaged, erased] = [newVisit(), newVisit(), newVisit()]
    await stored('sessions').insertMany([
      { sessionId: damaged.sessionId, pagesVisited: 'not a list' },
      { sessionId: erasedId(shop.payload, erased.sessionId) },
    ])
    const outcomes = await arriveTogether(
      [good, damaged, erased].map(({ sessionId }) => ({ sessionId, ...STEPS[2] })),
    )
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
    expect([await good.record(), await erased.record()]).toMatchObject([{ pageViews: 3 }, null])
  })

  test('a visitor is active for five minutes, and a late copy does not bring them back', async () => {
    const visit = newVisit()
    await visit.report(STEPS[1])
    passTime(5 * MINUTE)
    expect((await visitStats()).activeVisitors).toBe(1)
    passTime(1)
    await visit.report(STEPS[1])
    expect((await visitStats()).activeVisitors).toBe(0)
    await visit.report(STEPS[2])
    expect(await visitStats()).toMatchObject({ activeVisitors: 1, totalPageViews: 3 })
  })

  test('impossible figures are refused, and unlikely ones are cut to the visit’s age', async () => {
    const visit = newVisit()
    const impossible = [
      { pageViews: 1e9 },
      { timeOnSite: -1 },
      { timeOnSite: '15' },
      { scrollDepth: 101 },
      { pagesVisited: '/' },
      { sessionId: 7 },
    ]
    for (const fields of impossible) {
      const { status, json } = await visit.report(fields)
      expect([status, Object.keys(json.fields)]).toEqual([400, Object.keys(fields)])
    }
    expect(await visit.record()).toBeNull()
    await visit.report({ pageViews: 500, timeOnSite: 14_000, tags: { source: '$pageViews' } })
    expect(await visit.record()).toMatchObject({
      pageViews: 30,
      timeOnSite: 600,
      source: '$pageviews',
    })
  })

  test('a report is read under each content type that a beacon can have', async () => {
    const types = [
      'text/plain;charset=UTF-8',
      'application/json',
      'application/x-www-form-urlencoded',
    ]
    for (const type of types) await newVisit().report({}, { 'Content-Type': type })
    const untyped = Buffer.from(JSON.stringify({ sessionId: 'session_untyped' }))
    await answer('POST', '/api/analytics/track', untyped, { 'User-Agent': CHROME })
    expect((await visitStats()).totalVisitors).toBe(4)
  })

  test('bots and signed-in staff are answered and not counted', async () => {
    const replies = [
      await newVisit().report({}, { 'User-Agent': GOOGLEBOT }),
      await newVisit().report({}, { 'User-Agent': '' }),
      await newVisit().report({ userAgent: GOOGLEBOT }),
      await newVisit().report({}, { Authorization: `JWT ${shop.ownerToken}` }),
    ]
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200])
    expect((await visitStats()).totalVisitors).toBe(0)
  })

  test.each([
    ['no choice', {}, {}],
    ['a refusal', { consent: false }, {}],
    ['Global Privacy Control', { consent: true }, { 'Sec-GPC': '1' }],
  ])('with %s a visit is counted and tied to nobody', async (_, choice, headers) => {
    const visit = newVisit({ ...DETAILS, ...choice })
    await visit.report({}, headers)
    await capture(visit, uniqueEmail())
    const record = await visit.record()
    expect(record).toMatchObject({ consented: false, country: 'Germany', channel: 'paid' })
    expect(personalIn(record)).toEqual([])
    expect((await inquire({}, visit.cookie))?.origin?.source).toBeUndefined()
  })

  test('consent keeps the full record until it is withdrawn, even if a report comes late', async () => {
    const [visit, email] = [newVisit(DETAILS), uniqueEmail()]
    await visit.report(STEPS[0])
    await visit.report({ ...STEPS[0], consent: true })
    await capture(visit, email)
    await visit.report(STEPS[0])
    expect(await visit.record()).toMatchObject({ ...DETAILS, referrer: 'example.net', email })

    await visit.report({ ...STEPS[2], consent: false })
    await visit.report({ ...STEPS[1], consent: true })
    const record = await visit.record()
    expect(record).toMatchObject({ consented: false, pageViews: 3 })
    expect(personalIn(record)).toEqual([])

    await visit.report({ ...STEPS[2], consent: true })
    expect(await visit.record()).toMatchObject({ consented: true, browser: 'Chrome' })
  })

  test('a setting makes all counting wait for consent', async () => {
    const wait = (waitForConsent: boolean) =>
      asOwner('POST', '/globals/analytics-settings', { waitForConsent })
    onTestFinished(async () => void (await wait(false)))
    await wait(true)
    const visit = newVisit(DETAILS)
    await visit.report()
    await visit.report({ consent: true }, { 'Sec-GPC': '1' })
    expect(await visit.record()).toBeNull()
    await visit.report({ consent: true })
    expect(await visit.record()).toMatchObject({ consented: true })
    await visit.report({ consent: false })
    expect(personalIn(await visit.record())).toEqual([])
  })

  test('an address begins 120 visits and no more, and those go on', async () => {
    const headers = { 'X-Forwarded-For': uniqueAddress() }
    const first = newVisit()
    await first.report(STEPS[0], headers)
    const replies = await Promise.all(
      Array.from({ length: 125 }, () => newVisit().report({}, headers)),
    )
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(6)
    expect(await stored('sessions').countDocuments()).toBe(120)
    expect((await first.report(STEPS[2], headers)).status).toBe(200)
    expect(await first.record()).toMatchObject({ pageViews: 3 })

    const counters = shop.payload.db.connection.collection('rate-limits')
    await counters.updateMany({ points: 126 }, { $set: { expire: new Date(Date.now() - 1) } })
    expect((await newVisit().report({}, headers)).status).toBe(200)
  })

  test('no query, private link or network address reaches the database', async () => {
    const [visit, address] = [newVisit({ ...DETAILS, consent: true }), uniqueAddress()]
    const pagesVisited = ['/faq?q=secret', '/tours/#secret', '/booking/secret', '/secret']
    const headers = { 'X-Forwarded-For': address }
    await visit.report({ pagesVisited, currentPage: '/booking?token=secret' }, headers)
    await inquire({}, { ...headers, ...visit.cookie })
    expect((await visitStats()).pageViews).toEqual({ '/faq': 1, '/tours': 1, '(other)': 1 })
    for (const name of ['sessions', 'daily-totals', 'inquiries', 'rate-limits']) {
      const all = await shop.payload.db.connection.collection(name).find().toArray()
      expect(all, name).not.toEqual([])
      expect(JSON.stringify(all), name).not.toMatch(/secret|2001:db8/)
    }
  })

  test('visits, inquiries and subscribers get their place in the same way', async () => {
    async function places(headers) {
      const [visit, email] = [newVisit({ consent: true }), uniqueEmail()]
      await visit.report({ timezone: 'Asia/Tokyo' }, headers)
      await call('POST', '/newsletter-signup', { email }, headers)
      const records = [
        await visit.record(),
        await inquire({}, headers),
        await stored('subscribers').findOne({ email }),
      ]
      return records.map((record) => [record?.country, record?.city])
    }
    const headers = { 'X-Time-Zone': 'Asia/Tokyo', 'X-Country': 'FR', 'X-City': 'Orl%C3%A9ans' }
    expect(await places(headers)).toEqual(Array(3).fill(['Japan', undefined]))
    withSettings({ TRUSTED_PROXIES: 1, GEO_COUNTRY_HEADER: 'X-Country', GEO_CITY_HEADER: 'X-City' })
    expect(await places(headers)).toEqual(Array(3).fill(['France', 'Orléans']))

    const anonymous = newVisit()
    await anonymous.report({}, headers)
    expect(await anonymous.record()).not.toHaveProperty('city')
  })

  test('a visit goes after 14 months, and its day’s totals stay', async () => {
    const [old, kept] = [newVisit(), newVisit()]
    setClock(new Date('2021-01-14T12:00Z'))
    await old.report(STEPS[2])
    setClock(new Date('2021-01-15T12:00Z'))
    await kept.report(STEPS[1])
    setClock(new Date('2022-03-15T12:00Z'))
    await expireVisits(shop.payload)
    expect(await stored('sessions').distinct('sessionId')).toEqual([kept.sessionId])
    expect(await visitStats({ dateTo: '2022-03-15' })).toMatchObject({
      totalVisitors: 2,
      totalPageViews: 5,
      pageViews: { '/faq': 1 },
    })
  })

  test('a visit belongs to the operator’s day on which it began', async () => {
    withSettings({ TIME_ZONE: 'Asia/Tbilisi' })
    const evening = newVisit()
    setClock(new Date('2021-06-01T19:59:59Z'))
    await evening.report(STEPS[0])
    expect((await visitStats()).totalPageViews).toBe(1)
    passTime(1000)
    await evening.report(STEPS[2])
    await newVisit().report()
    passTime(60 * MINUTE)
    const day = await report('/visitor-analytics', { dateFrom: '2021-06-02' })
    expect(day).toMatchObject({
      period: { from: '2021-06-02', to: '2021-06-02' },
      stats: { totalVisitors: 1, totalPageViews: 1 },
      previous: { totalVisitors: 1, totalPageViews: 3 },
    })
  })

  test('erasure unties a person’s visits, and changes no total', async () => {
    const [visit, email] = [newVisit({ ...DETAILS, consent: true }), uniqueEmail()]
    await visit.report(STEPS[2])
    await capture(visit, email)
    const before = await visitStats()
    const exported = await asOwner('POST', '/personal-data/export', { email })
    expect(exported.json.visits).toMatchObject([{ email, pageViews: 3 }])
    await asOwner('POST', '/personal-data/erase', { email })
    const [record] = await stored('sessions').find({ createdAt: now() }).toArray()
    expect(personalIn(record)).toEqual([])
    expect(record?.sessionId).not.toBe(visit.sessionId)
    expect(await visitStats()).toEqual(before)
  })
}
