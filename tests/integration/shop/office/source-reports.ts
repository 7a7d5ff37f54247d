import { Types } from 'mongoose'
import { beforeEach, expect, test } from 'vitest'
import { dailyTotals } from '@/features/analytics/daily-totals'
import { now, setClock } from '@/lib/base/clock'
import { uniqueEmail } from '../../../support/api'
import { asOwner, call, newDeparture, runJobs, shop, traveller } from '../../../support/shop'
import {
  forgetVisitsAndInquiries,
  inquire,
  newVisit,
  report,
  stored,
} from '../../../support/visits'

import { addInquiries, exported, MARCH } from './report-helpers'

const AD = {
  consent: true,
  tags: { source: 'Google', medium: 'cpc', campaign: 'spring' },
  clickIds: { gclid: 'click-1' },
  currentPage: '/test-tour',
}

/** The database stamps records by the real clock. */
const backdate = (slug: string, filter: object, at = '2021-03-10T12:00Z') =>
  stored(slug).updateMany(filter, {
    $set: { [slug === 'payments' ? 'paidAt' : 'createdAt']: new Date(at) },
  })

export function sourceReports() {
  beforeEach(forgetVisitsAndInquiries)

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
