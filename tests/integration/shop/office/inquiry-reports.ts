import { Types } from 'mongoose'
import { beforeEach, expect, test } from 'vitest'
import { now } from '@/lib/base/clock'
import { asOwner, shop } from '../../../support/shop'
import {
  forgetVisitsAndInquiries,
  inquire,
  report,
  stored,
  withSettings,
} from '../../../support/visits'

import { addInquiries, exported, MARCH } from './report-helpers'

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

export function inquiryReports() {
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
}
