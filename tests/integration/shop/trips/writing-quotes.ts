import { expect, test } from 'vitest'
import { richText } from '../../../../scripts/seed/content/rich-text'
import { uniqueEmail } from '../../../support/api'
import { goLive } from '../../../support/go-live'
import { onToday } from '../../../support/journey'
import {
  ACCEPTANCE,
  newInquiry,
  ok,
  proposal,
  sendDraft,
  sentQuote,
  statusOf,
} from '../../../support/quotes'
import {
  asOwner,
  asStaff,
  call,
  CLERK,
  DAY,
  dayIn,
  mailsOf,
  newDeparture,
  passTime,
  records,
  shop,
  STAFF_INBOX,
} from '../../../support/shop'

const start = ({ id }, body: object) => asStaff('POST', `/inquiries/${id}/quote`, body)

export function writingQuotes() {
  test('a double click makes one draft and one mail, and the inquiry is only replied to', async () => {
    const [inquiry, body] = [await newInquiry(), proposal()]
    const [first, second] = await Promise.all([ok(start(inquiry, body)), ok(start(inquiry, body))])
    expect(second.id).toBe(first.id)
    expect(first.mailHtml).toContain('€3,400')
    expect(await mailsOf(inquiry.id, 'quote')).toEqual([])
    expect(await statusOf('inquiries', inquiry.id)).toBe('new')

    const send = () => ok(asStaff('POST', `/quotes/${first.id}/send`, {}))
    await Promise.all([send(), send()])
    expect(await mailsOf(inquiry.id, 'quote')).toMatchObject([
      { to: inquiry.email, replyTo: CLERK, text: expect.stringContaining('on the phone') },
    ])
    expect(await statusOf('inquiries', inquiry.id)).toBe('replied')
    expect((await asStaff('POST', `/quotes/${first.id}/save`, body)).status).toBe(409)
  })

  test('starts from a tour’s itinerary, inclusions and latest price', async () => {
    const description = richText('Arrive.', ['Tripod', 'Boots'])
    const data = {
      title: 'Georgia',
      itinerary: [
        {
          title: 'Kutaisi',
          description,
          placeName: 'Bazaar',
          latitude: 42.27,
          longitude: 42.7,
          lodging: 'An inn',
        },
      ],
      included: [{ item: 'Hotels' }, { item: 'A van' }],
      stay: { nightsBefore: 1, checkInPlace: 'Tbilisi' },
      practical: { meals: 'Breakfast' },
      _status: 'published' as const,
    }
    const { id } = await shop.payload.create({ collection: 'tours', data })
    await newDeparture({ tour: id, priceCents: 145_000, timeZone: 'Asia/Tbilisi' })
    const from = await ok(asStaff('GET', `/quotes/from-tour/${id}`))
    expect(from).toMatchObject({
      days: [
        {
          title: 'Kutaisi',
          text: 'Arrive.\n\n- Tripod\n- Boots',
          place: 'Bazaar',
          position: '42.27, 42.7',
          lodging: 'An inn',
        },
      ],
      ...{ included: 'Hotels\nA van', meals: 'Breakfast' },
      ...{ priceCents: 145_000, timeZone: 'Asia/Tbilisi' },
    })
    const quote = await sentQuote({ ...from, singleRooms: 0, lines: [] })
    const { priceCents, information } = await ok(quote.post('accept'))
    expect(priceCents).toBe(435_000)
    expect(JSON.stringify(information)).toContain('Overnight: An inn')
    expect(information.facts[0].rows).toContainEqual(['Nights', '4'])
    expect(await records('tours', { id })).toMatchObject([
      { _status: 'published', slug: 'georgia' },
    ])
  })

  test('bad input is named by its field, and nothing is stored', async () => {
    const inquiry = await newInquiry()
    const cases: [string, object][] = [
      ['title', { title: ' ' }],
      ['startDate', { startDate: '2031-02-30' }],
      ['startDate', { startDate: dayIn(-2) }],
      ['endDate', { endDate: dayIn(99) }],
      ['endDate', { endDate: dayIn(100) }],
      ['acceptBy', { acceptBy: dayIn(-2) }],
      ['acceptBy', { acceptBy: dayIn(100) }],
      ['timeZone', { timeZone: 'Mars/Olympus' }],
      ['groupSize', { groupSize: 0 }],
      ['singleRooms', { singleRooms: 4 }],
      ['singleSupplementCents', { singleSupplementCents: null }],
      ['priceCents', { priceCents: '1,0,0' }],
      ['priceCents', { lines: [{ label: 'Gift', amountCents: -999_999 }] }],
      ['bookingFeeCents', { bookingFeeCents: 340_001 }],
      ['days.0.position', { days: [{ title: 'Pole', position: '91, 0' }] }],
      ['lines.0.label', { lines: [{ amountCents: 100 }] }],
      ['policy', { policy: '0'.repeat(24) }],
      ['tour', { tour: '0'.repeat(24) }],
    ]
    for (const [field, changes] of cases) {
      const { status, json } = await start(inquiry, proposal(changes))
      expect([status, Object.keys(json.fields ?? {})], field).toEqual([
        400,
        expect.arrayContaining([field]),
      ])
    }
    expect(await records('quotes', { inquiry: inquiry.id })).toEqual([])
  })

  test('only the draft that was previewed is sent, and only while its dates hold', async () => {
    const { id, revision } = await ok(start(await newInquiry(), proposal()))
    const save = () => asStaff('POST', `/quotes/${id}/save`, proposal({ revision, groupSize: 4 }))
    await ok(save())
    expect((await save()).status).toBe(409)
    expect((await asStaff('POST', `/quotes/${id}/send`, { revision })).status).toBe(409)
    passTime(12 * DAY)
    expect((await asStaff('POST', `/quotes/${id}/send`, {})).json.fields).toHaveProperty('acceptBy')
    await ok(asStaff('POST', `/quotes/${id}/discard`))
    expect(await records('quotes', { id })).toEqual([])
  })

  test('a request for changes is kept, mails staff once, and is on Today until it is answered', async () => {
    const quote = await sentQuote()
    const ask = (message: string) => quote.post('changes', { message })
    expect((await ask(' ')).json.fields).toHaveProperty('message')
    await Promise.all([ok(ask('One more day?')), ok(ask('One more day?'))])
    expect((await quote.stored()).changeRequests).toMatchObject([{ message: 'One more day?' }])
    expect(await mailsOf(quote.inquiry.id, 'quote-notification')).toMatchObject([
      { to: STAFF_INBOX, replyTo: quote.inquiry.email },
    ])
    expect(await onToday(quote.id)).toEqual(['Quotes with changes asked'])
    await ok(quote.act('mark-answered'))
    expect(await onToday(quote.id)).toEqual([])
    await ok(ask('And a van?'))
    await sendDraft(quote.inquiry, await quote.revise())
    expect(await onToday(quote.id)).toEqual([])
    expect((await ask('Hello?')).status).toBe(409)
  })

  test('two people cannot both revise a version', async () => {
    const quote = await sentQuote()
    const answers = await Promise.all([1, 2].map(() => quote.act('revise', proposal())))
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409])
    await ok(quote.post('accept'))
  })

  test('correcting the address kills the old link, and the quote can be sent to the new', async () => {
    const [quote, email] = [await sentQuote(), uniqueEmail()]
    await ok(asStaff('PATCH', `/inquiries/${quote.inquiry.id}`, { email }))
    expect((await quote.post('accept')).status).toBe(404)
    await ok(quote.act('send-again'))
    expect((await mailsOf(quote.inquiry.id, 'quote')).at(-1)?.to).toBe(email)
  })

  test.each(['accept', 'pay/transfer'])(
    'after %s, its unpaid booking follows a corrected address',
    async (step) => {
      const [quote, email] = [await sentQuote(), uniqueEmail()]
      await ok(quote.post(step))
      await ok(asStaff('PATCH', `/inquiries/${quote.inquiry.id}`, { email }))
      expect((await quote.post('accept')).status).toBe(404)
      const token = new URL((await ok(quote.act('copy-link'))).link).searchParams.get('token')
      const again = await ok(call('POST', `/my-quote/accept?token=${token}`, ACCEPTANCE))
      expect(await records('bookings', { email })).toMatchObject([{ id: again.bookingId }])
      expect(await records('bookings', { email: quote.inquiry.email })).toEqual([])
    },
  )

  test('a live site takes no trial quote, and sends none under a sample policy', async () => {
    const trial = await sentQuote()
    const data = { name: 'Sample', bookingFeePercent: 30, balanceDaysBefore: 9, isSample: true }
    const { doc: policy } = await ok(asOwner('POST', '/policies', data))
    goLive()
    expect((await trial.post('accept')).status).toBe(404)
    const { id } = await ok(start(await newInquiry(), proposal({ policy: policy.id })))
    expect((await asStaff('POST', `/quotes/${id}/send`, {})).json.message).toContain('sample')
  })
}
