import { expect, onTestFinished, test } from 'vitest'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { subscribedUser, works } from '../../../support/calendar'
import { goLive } from '../../../support/go-live'
import { booked, datedDeparture, goTo, START } from '../../../support/journey'
import { ok, sentQuote } from '../../../support/quotes'
import { asOwner, asStaff, call, dayIn, openShop, shop } from '../../../support/shop'

openShop()

const compact = (day: string) => day.replaceAll('-', '')

async function feed() {
  const { text, headers } = await call('GET', (await subscribedUser('owner')).address)
  const unfolded = text.replaceAll('\r\n ', '')
  const events = [...unfolded.matchAll(/BEGIN:VEVENT\r\n(.*?)\r\nEND:VEVENT/gs)].map(([, lines]) =>
    Object.fromEntries(lines.split('\r\n').map((line) => line.split(/:(.*)/, 2))),
  )
  const event = (id: string) => events.find(({ UID }) => UID.startsWith(id))
  return { text, unfolded, headers, events, event }
}

const newTour = async (fields: object) =>
  (await asOwner('POST', '/tours', { _status: 'published', ...fields })).json.doc.id

test('the feed is valid iCalendar, when it is empty and whatever a title holds', async () => {
  const empty = await feed()
  expect(empty.events).toHaveLength(1)
  const title = `${'ბეტონი '.repeat(10)}a;b,c\\d\nEND:VEVENT`
  const departure = await datedDeparture({ tour: await newTour({ title, slug: 'odd' }) })
  const full = await feed()
  expect(full.event(`departure-${departure}`).SUMMARY).toContain('a\\;b\\,c\\\\d\\nEND:VEVENT')
  for (const { text, headers, events } of [empty, full]) {
    expect(headers.get('Content-Type')).toBe('text/calendar; charset=utf-8')
    expect(text).toMatch(/^BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:.*END:VCALENDAR\r\n$/s)
    for (const line of text.split('\r\n')) {
      expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75)
      expect(line).not.toMatch(/[\r\n]/)
    }
    for (const { DTSTAMP } of events) expect(DTSTAMP).toMatch(/^\d{8}T\d{6}Z$/)
  }
})

test('it has each departure and its deadlines, and no traveller or amount', async () => {
  const guest = await booked(
    { specialRequests: 'No walnuts' },
    {
      minimumGroup: 4,
      bookingDeadline: addDays(START, -10),
      earlyPriceCents: 90_000,
      earlyLastDay: addDays(START, -100),
    },
  )
  const { departure } = guest
  await guest.byLink('POST', 'cancel', {})
  const cost = { departure, name: 'Rooms', supplier: 'Hotel Iveria', amountCents: 123_400 }
  await modelOf(shop.payload, 'costs').collection.insertOne({ ...cost, dueDate: START })
  const { events, event, unfolded } = await feed()
  expect(event(`departure-${departure}`)).toMatchObject({
    SUMMARY: 'Test tour',
    'DTEND;VALUE=DATE': compact(addDays(START, 6)),
    DESCRIPTION: expect.stringContaining('1 of 8 seats sold.'),
  })
  const { balanceDueDate, reference } = await guest.booking()
  expect(
    Object.fromEntries(events.map((it) => [it.SUMMARY.split(':')[0], it['DTSTART;VALUE=DATE']])),
  ).toEqual({
    'Test tour': compact(START),
    'Booking deadline': compact(addDays(START, -10)),
    'Early price ends': compact(addDays(START, -100)),
    'Payments due': compact(balanceDueDate),
    'Last day to cancel for too few': compact(addDays(START, -7)),
    'Last day for 1 refund': compact(dayIn(14)),
  })
  expect(new Set(events.map(({ UID }) => UID)).size).toBe(events.length)
  for (const secret of ['Nino', guest.email, reference, 'walnuts', 'Iveria', '€'])
    expect(unfolded).not.toContain(secret)
})

test('it follows a departure, and does not name a private client', async () => {
  goTo(120)
  const moved = await datedDeparture()
  const cancelled = await datedDeparture({ bookingDeadline: START })
  const demo = await datedDeparture({ isDemo: true })
  const unlisted = await datedDeparture({ tour: await newTour({ title: 'Anna', unlisted: true }) })
  const draft = await datedDeparture({ tour: await newTour({ title: 'Anna 2', _status: 'draft' }) })
  const walk = { startDate: START, endDate: START, startTime: '09:30', timeZone: 'Asia/Tbilisi' }
  await asOwner('PATCH', `/departures/${moved}`, walk)
  await modelOf(shop.payload, 'departures').updateOne({ _id: cancelled }, { cancelledAt: START })
  goLive()
  const { event, unfolded } = await feed()
  expect(event(`departure-${moved}`).DTSTART).toBe(`${compact(START)}T053000Z`)
  expect(event(`departure-${cancelled}`).STATUS).toBe('CANCELLED')
  expect([event(`booking-deadline-${cancelled}`), event(`departure-${demo}`)]).toEqual([
    undefined,
    undefined,
  ])
  for (const id of [unlisted, draft]) expect(event(`departure-${id}`).SUMMARY).toBe('Private trip')
  expect(unfolded).not.toContain('Anna')
})

test('it has the days by which answers are due and quotes expire', async () => {
  const questions = [{ kind: 'text', label: 'Shoe size', required: true, dueDays: 20 }]
  const tour = await newTour({ title: 'Boots', asks: 'chosen', questions })
  const { departure } = await booked({ groupSize: 2 }, { tour })
  const quote = await sentQuote()
  await ok(quote.post('accept'))
  const { id, acceptBy, departure: unpaid } = await quote.stored()
  const { event, unfolded } = await feed()
  expect(event(`details-${addDays(START, -20)}-${departure}`).DESCRIPTION).toContain('1 booking.')
  expect(event(`quote-${id}`)['DTSTART;VALUE=DATE']).toBe(compact(acceptBy))
  expect(unpaid).toBeTruthy()
  for (const secret of ['Lovelace', 'Sanatoriums', unpaid]) expect(unfolded).not.toContain(secret)
})

test('an address is one person’s, and ends when it is replaced or revoked', async () => {
  const [one, other] = [await subscribedUser(), await subscribedUser()]
  await one.asThem('PATCH', `/users/${one.id}`, { name: 'Ana', calendarKey: 'mine' })
  expect(await works(one.address)).toBe(true)
  expect((await asOwner('GET', `/users/${one.id}`)).text).not.toContain('calendarKey')
  for (const wrong of [one.address.replace(one.id, other.id), one.address.slice(0, -1)])
    expect(await works(wrong)).toBe(false)

  const second = await one.newAddress()
  expect([await works(one.address), await works(second)]).toEqual([false, true])
  expect((await asStaff('POST', `/calendar/revoke/${one.id}`)).status).toBe(403)
  await one.asThem('POST', '/calendar/revoke')
  expect([await works(second), await works(other.address)]).toEqual([false, true])
  await asOwner('POST', `/calendar/revoke/${other.id}`)
  expect(await works(other.address)).toBe(false)
  expect(await works(`/calendar/feed.ics?token=${other.id}`)).toBe(false)
})

test('an address ends with the account or the role, and does not come back with the role', async () => {
  const users = [await subscribedUser(), await subscribedUser(), await subscribedUser('owner')]
  const [deleted, lowered, stillStaff] = users
  await asOwner('DELETE', `/users/${deleted.id}`)
  await asOwner('PATCH', `/users?where[id][equals]=${lowered.id}`, { role: 'editor' })
  for (const { id } of [lowered, stillStaff])
    await asOwner('PATCH', `/users/${id}`, { role: 'staff' })
  expect(await Promise.all(users.map(({ address }) => works(address)))).toEqual([
    false,
    false,
    true,
  ])
})

test('an address rests while its user must first add a second factor', async () => {
  const { address } = await subscribedUser()
  const require = (requireSecondFactor: boolean) =>
    shop.payload.updateGlobal({ slug: 'sign-in-settings', data: { requireSecondFactor } })
  onTestFinished(async () => void (await require(false)))
  await require(true)
  expect(await works(address)).toBe(false)
})
