import { parse } from 'csv-parse/sync'
import { Types } from 'mongoose'
import { beforeEach, expect, test } from 'vitest'
import { dailyTotals } from '@/features/analytics/daily-totals'
import { now, setClock } from '@/lib/base/clock'
import { uniqueEmail } from '../../../support/api'
import {
  answer,
  asOwner,
  call,
  newDeparture,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'
import {
  forgetVisitsAndInquiries,
  inquire,
  newVisit,
  report,
  stored,
  withSettings,
} from '../../../support/visits'

// In Rome, the last day has 23 hours.
const MARCH = { dateFrom: '2021-03-01', dateTo: '2021-03-28' }

const AD = {
  consent: true,
  tags: { source: 'Google', medium: 'cpc', campaign: 'spring' },
  clickIds: { gclid: 'click-1' },
  currentPage: '/test-tour',
}

const addInquiries = (inquiries: Record<string, unknown>[]) =>
  stored('inquiries').insertMany(
    inquiries.map(({ at, ...fields }) => ({ createdAt: new Date(String(at)), ...fields })),
  )

function addMarch() {
  const tour = new Types.ObjectId(shop.tour)
  const verified = { verificationStatus: 'valid', checkedAt: new Date('2021-03-28T23:00Z') }
  return addInquiries([
    { name: 'Before', at: '2021-02-28T22:59:59.999Z', ...verified },
    { name: 'Ada', at: '2021-02-28T23:00Z', tour, country: 'United Kingdom', ...verified },
    { name: 'Bo', at: '2021-03-10T12:00Z', tour, country: 'Italy', phone: '+39 (06) 1' },
    {
      name: '=Zoë',
      at: '2021-03-28T21:59:59.999Z',
      email: 'zoe@example.org',
      message: 'A "tripod",\nor two?',
      source: 'FAQ Page',
      country: 'United States',
      city: 'Boston',
      ...verified,
    },
    { name: 'After', at: '2021-03-28T22:00Z', verificationStatus: 'invalid' },
  ])
}

async function exported(query): Promise<string[][]> {
  const path = `/api/inquiries/export?${new URLSearchParams(query)}`
  const response = await answer('GET', path, null, { Authorization: `JWT ${shop.ownerToken}` })
  return parse(await response.text())
}

/** The database stamps records by the real clock. */
const backdate = (slug: string, filter: object, at = '2021-03-10T12:00Z') =>
  stored(slug).updateMany(filter, { $set: { createdAt: new Date(at) } })

export function reports() {
  beforeEach(forgetVisitsAndInquiries)

  test('inquiries are counted by the operator’s days, beside the period before', async () => {
    await addMarch()
    const found = await report('/analytics/inquiries', MARCH)
    expect(found).toMatchObject({
      totalInquiries: 3,
      verifiedEmails: 2,
      allInquiries: 5,
      previous: { totalInquiries: 1, verifiedEmails: 1 },
      general: 1,
      sources: [
        { name: null, count: 2 },
        { name: 'FAQ Page', count: 1 },
      ],
      leadValueCents: 145_000,
    })
    expect(found.tours).toContainEqual(expect.objectContaining({ slug: 'test-tour', count: 2 }))
    expect(found.series.filter(({ value }) => value).map(({ from }) => from)).toEqual([
      '2021-03-01',
      '2021-03-10',
      '2021-03-28',
    ])
  })

  test('the counts follow an edit, a checked address, a deletion and a new time zone', async () => {
    const { insertedIds: ids } = await addMarch()
    async function counts() {
      const { totalInquiries, verifiedEmails, general } = await report(
        '/analytics/inquiries',
        MARCH,
      )
      return [totalInquiries, verifiedEmails, general]
    }
    expect(await counts()).toEqual([3, 2, 1])
    await asOwner('PATCH', `/inquiries/${ids[2]}`, { tour: null, status: 'replied' })
    expect(await counts()).toEqual([3, 2, 2])

    // What the job that checks addresses writes.
    await stored('inquiries').updateOne(
      { _id: ids[1] },
      { $set: { verificationStatus: 'invalid', checkedAt: now() } },
    )
    expect(await counts()).toEqual([3, 1, 2])

    await asOwner('DELETE', `/admin/inquiries/${ids[3]}`)
    await inquire()
    expect(await counts()).toEqual([2, 0, 1])
    withSettings({ TIME_ZONE: 'Asia/Tokyo' })
    expect(await counts()).toEqual([3, 1, 2])
  })

  test('the figures, the list and the export follow the same filters', async () => {
    await addMarch()
    const cases: [object, string[]][] = [
      [{ tour: 'test-tour' }, ['Bo', 'Ada']],
      [{ tour: 'test' }, ['Bo', 'Ada']],
      [{ tour: 'general' }, ['=Zoë']],
      [{ country: ' united ' }, ['=Zoë', 'Ada']],
      [{ verified: 'unverified' }, ['Bo']],
      [{ verified: 'verified', tour: 'test-tour' }, ['Ada']],
      [{ search: 'ZOË' }, ['=Zoë']],
      [{ search: 'zoe@' }, ['=Zoë']],
      [{ search: 'Tripod' }, ['=Zoë']],
      [{ search: '+39 (06' }, ['Bo']],
      [{ search: '.*' }, []],
    ]
    for (const [filter, names] of cases) {
      const query = { ...MARCH, ...filter }
      const { inquiries } = await report('/analytics/leads', query)
      const { totalInquiries, series } = await report('/analytics/inquiries', query)
      const rows = (await exported(query)).slice(1)
      expect({
        filter,
        listed: inquiries.map(({ name }) => name),
        exported: rows.map(([name]) => name?.replace(/^'/, '')),
        counted: [totalInquiries, series.reduce((sum, { value }) => sum + value, 0)],
      }).toEqual({ filter, listed: names, exported: names, counted: [names.length, names.length] })
    }
  })

  test('the export has every inquiry unless dates are given, and stays text', async () => {
    await addMarch()
    const [headings, after, zoe, ...rest] = await exported({})
    expect(headings?.join()).toBe(
      'Name,Email,Phone,Message,Source/Tour Interest,Country,City,Date Submitted,Email Verified,Verification Date,Traffic Source,Channel',
    )
    expect(after?.slice(7, 10)).toEqual(['2021-03-29', 'No', ''])
    expect(zoe?.join('|')).toBe(
      `'=Zoë|zoe@example.org||A "tripod",\nor two?|FAQ Page|United States|Boston|2021-03-28|Yes|2021-03-29||`,
    )
    expect(rest).toHaveLength(3)
  })

  test('pages neither skip nor repeat inquiries of the same instant', async () => {
    const names = Array.from({ length: 40 }, (_, index) => `Guest ${index}`)
    await addInquiries(names.map((name) => ({ name, at: '2021-03-10T12:00Z' })))
    const pages = await Promise.all(
      [1, 2, 3].map((page) => report('/analytics/leads', { ...MARCH, page })),
    )
    expect(pages.map(({ hasMore }) => hasMore)).toEqual([true, false, false])
    expect(pages.flatMap(({ inquiries }) => inquiries.map(({ name }) => name))).toEqual(
      names.reverse(),
    )
  })

  test.each([
    ['dateFrom=2021-02-30', 'dateFrom'],
    ['dateFrom=2021-03-02&dateTo=2021-03-01', 'dateTo'],
    ['tour=nowhere', 'tour'],
    ['verified=maybe', 'verified'],
    ['channel=radio', 'channel'],
    ['page=0', 'page'],
  ])('%s is refused by name', async (query, field) => {
    const { status, json } = await asOwner('GET', `/analytics/leads?${query}`)
    expect([status, Object.keys(json.fields)]).toEqual([400, [field]])
  })

  test('the funnel and the revenue follow an advertisement to the cent', async () => {
    const [fromAd, email] = [newVisit(AD), uniqueEmail()]
    setClock(new Date('2021-03-10T12:00Z'))
    await fromAd.report()
    await newVisit({ ...AD, currentPage: '/' }).report()
    await newVisit({ currentPage: '/test-tour' }).report()
    await inquire({ email, tour: 'test-tour' }, fromAd.cookie)
    await inquire()
    await backdate('inquiries', {})

    setClock(new Date())
    const departure = await newDeparture({ priceCents: 123_450, bookingFeeCents: 33_333 })
    // She comes back on another device, where nothing says what brought her.
    const asked = await traveller(departure, { email, groupSize: 2 }).book()
    const stranger = await traveller(departure).book('paypal')
    await stranger.capture()
    await traveller(departure).hold()
    await asked.refund(1_001)
    await runJobs()
    expect((await asked.booking()).origin).toMatchObject({
      source: 'Google',
      channel: 'paid',
      campaign: 'spring',
      clickIds: AD.clickIds,
    })
    const booking = { $in: [asked, stranger].map(({ id }) => new Types.ObjectId(id)) }
    await backdate('bookings', { departure: new Types.ObjectId(departure) })
    await backdate('payments', { booking, kind: 'charge' })
    await backdate('payments', { booking, kind: 'refund' }, '2021-03-11T23:30Z')

    const { byTour, byChannel, bySource } = await report('/analytics/funnel', MARCH)
    const used = (rows) =>
      rows.filter((row) => row.tourPages || row.inquiries).map(({ key, spellings, ...row }) => row)
    const row = (name, visits, tourPages, inquiries, checkouts, paid, paidCents) => {
      return { name, visits, tourPages, inquiries, checkouts, paid, paidCents }
    }
    expect(used(byTour)).toEqual([
      row('Test tour', 3, 2, 1, 3, 2, 98_998),
      row('No tour named', null, null, 1, 0, 0, 0),
    ])
    expect(used(bySource)).toEqual([
      row('Google', 2, 1, 1, 1, 1, 65_665),
      row('direct', 1, 1, 0, 0, 0, 0),
      row('Not attributed', null, null, 1, 2, 1, 33_333),
    ])
    expect(used(byChannel)).toEqual([
      row('Paid', 2, 1, 1, 1, 1, 65_665),
      row('Direct', 1, 1, 0, 0, 0, 0),
      row('Not attributed', null, null, 1, 2, 1, 33_333),
    ])
    const [, paid, ...others] = await exported({ channel: 'paid' })
    expect([paid?.slice(-2), others]).toEqual([['Google', 'Paid'], []])
    const { revenueCents, series } = await report('/analytics/revenue', MARCH)
    expect(revenueCents).toBe(98_998)
    expect(series.filter(({ value }) => value)).toMatchObject([
      { from: '2021-03-10', value: 99_999 },
      { from: '2021-03-12', value: -1_001 },
    ])
  })

  test('a filter narrows the visitors as it does the inquiries, or says why it cannot', async () => {
    const [paris, tokyo] = [{ timezone: 'Europe/Paris' }, { timezone: 'Asia/Tokyo' }]
    const fromAd = newVisit({ ...AD, ...paris })
    await fromAd.report()
    for (const visit of [
      paris,
      { ...AD, ...paris, consent: false },
      { ...AD, ...tokyo },
      tokyo,
      {},
    ])
      await newVisit(visit).report()
    await inquire({ tour: 'test-tour' }, { ...fromAd.cookie, 'X-Time-Zone': paris.timezone })
    await inquire({}, { 'X-Time-Zone': tokyo.timezone })
    await stored('inquiries').updateMany({}, { $set: { createdAt: now() } })
    async function sides(filter: object) {
      const { totalInquiries, reached } = await report('/analytics/inquiries', filter)
      return [totalInquiries, reached.visitors ?? reached.whyNot]
    }
    expect(await sides({})).toEqual([2, 6])
    expect(await sides({ country: 'fran' })).toEqual([1, 3])
    expect(await sides({ country: 'Peru' })).toEqual([0, 0])
    expect(await sides({ tour: 'test-tour' })).toEqual([1, 3])
    expect(await sides({ channel: 'paid' })).toEqual([1, 2])
    expect(await sides({ channel: 'paid', country: 'France', tour: 'test-tour' })).toEqual([1, 1])
    expect(await sides({ search: 'Ada' })).toEqual([2, 'visitors cannot be searched'])
    expect((await sides({ verified: 'verified' }))[1]).toMatch(/no email status/)
    expect(await sides({ tour: 'general' })).toEqual([1, expect.stringMatching(/no tour page/)])

    await stored('sessions').deleteMany({})
    expect(await sides({ country: 'France' })).toEqual([1, 3])
    await dailyTotals(shop.payload).updateMany({}, { $unset: { segments: 1 } })
    expect(await sides({ country: 'France' })).toEqual([1, expect.stringMatching(/only as totals/)])
    expect(await sides({})).toEqual([2, 6])
  })

  test('a source that is stored in several spellings is one row', async () => {
    await newVisit({ referrer: 'android-app://com.google.android.gm/' }).report()
    const older = ['com.google.android.gm', 'mail.google.com']
    for (const source of older) {
      const visit = newVisit()
      await visit.report()
      await stored('sessions').updateOne({ sessionId: visit.sessionId }, { $set: { source } })
      await addInquiries([{ at: now().toISOString(), origin: { source } }])
    }
    const { stats, spellings } = await report('/visitor-analytics')
    expect([stats.sources, spellings.Gmail.sort()]).toEqual([{ Gmail: 3 }, ['Gmail', ...older]])
    const { bySource } = await report('/analytics/funnel')
    expect(bySource[0]).toMatchObject({ name: 'Gmail', visits: 3, inquiries: 2 })
  })

  test('a booking keeps an earlier campaign over a direct visit, until it is erased', async () => {
    const [fromAd, direct, email] = [newVisit(AD), newVisit({ consent: true }), uniqueEmail()]
    await Promise.all([fromAd.report(), direct.report()])
    await inquire({ email }, fromAd.cookie)
    const departure = await newDeparture()
    async function originOf(address: string) {
      const customerInfo = { name: 'Ada', email: address, phone: '+995 555 0100' }
      const checkout = { ...traveller(departure).body, customerInfo }
      const { json } = await call('POST', '/checkout', checkout, direct.cookie)
      return (await asOwner('GET', `/bookings/${json.bookingId}`)).json.origin
    }
    expect(await originOf(email)).toMatchObject({ campaign: 'spring' })
    expect(await originOf(uniqueEmail())).toMatchObject({ source: 'direct' })

    const marked = { departure: new Types.ObjectId(departure), 'origin.campaign': 'spring' }
    await stored('bookings').updateMany(marked, { $set: { status: 'expired' } })
    await asOwner('POST', '/personal-data/erase', { email })
    expect(await stored('bookings').countDocuments(marked)).toBe(0)
  })
}
