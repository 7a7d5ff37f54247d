import { afterAll, expect, test } from 'vitest'
import { owner, unique, uniqueEmail, visitor } from '../support/api'
import { createDeparture, createTour, unpublishTestTours } from '../support/records'
import { CHROME } from '../support/user-agents'

// The web server answers these two calls itself, but leaves them to Payload with these headers.
const THROUGH_PAYLOAD = {
  availability: { 'X-HTTP-Method-Override': 'GET' },
  report: { Authorization: 'JWT a.b.c' },
}

afterAll(unpublishTestTours)

const essentials = ({ status, json, headers }) => [
  status,
  json,
  ...['content-type', 'cache-control', 'x-content-type-options'].map((name) => headers.get(name)),
]

test('availability is what Payload’s endpoint gives, for every form of its parameter', async () => {
  const { id, slug } = await createTour({ unlisted: true })
  const departure = await createDeparture({ tour: id })
  expect((await visitor().get(`/api/availability?tour=${slug}`)).text).toContain(departure.id)
  for (const query of ['', 'tour=', `tour=${slug}`, `tour=${slug}&tour=a`, 'tour[a]=b', 'tour=%']) {
    const path = `/api/availability?${query}`
    expect(essentials(await visitor().get(path)), query).toEqual(
      essentials(await visitor().send('POST', path, undefined, THROUGH_PAYLOAD.availability)),
    )
  }
})

test('a seat is gone from availability as soon as its buyer has an answer', async () => {
  const { id } = await createDeparture()
  for (const expected of [8, 7, 6]) {
    const { departures } = (await visitor().get('/api/availability')).json
    expect(departures.find((each) => each.id === id).seatsLeft).toBe(expected)
    const customerInfo = { name: 'Nino', email: uniqueEmail(), phone: '555 0100' }
    await visitor().post('/api/checkout', { departureId: id, customerInfo, acceptTerms: true })
  }
})

test('availability from memory has no rate limit', async () => {
  const reader = visitor()
  const statuses = new Set()
  for (let calls = 0; calls <= 1200; calls++)
    statuses.add((await reader.get('/api/availability?tour=none')).status)
  expect([...statuses]).toEqual([200])
})

const report = (body: unknown, headers = {}, who = visitor()) =>
  who.send('POST', '/api/analytics/track', body, { 'User-Agent': CHROME, ...headers })

test.each([
  ['that is good', () => ({ sessionId: unique('session') }), 200],
  ['with an impossible figure', () => ({ sessionId: unique('session'), pageViews: -1 }), 400],
  ['that is empty', () => '', 400],
  ['that is a list', () => '[]', 400],
  ['that is not JSON', () => '{', 400],
])('a report %s is answered as by Payload’s endpoint', async (_, body, status) => {
  const direct = await report(body())
  expect(direct.status).toBe(status)
  expect(essentials(direct)).toEqual(essentials(await report(body(), THROUGH_PAYLOAD.report)))
})

test('a report is stored when it is answered, unless it is from staff or too large', async () => {
  const boss = await owner()
  const stored = async (fields = {}, who = visitor()) => {
    const sessionId = unique('session')
    const { status } = await report({ sessionId, currentPage: '/faq', ...fields }, {}, who)
    return [status, (await boss.find('sessions', { sessionId }))[0]?.currentPage]
  }
  expect(await stored()).toEqual([200, '/faq'])
  expect(await stored({}, boss)).toEqual([200, undefined])
  expect(await stored({ referrer: 'a'.repeat(70_000) })).toEqual([413, undefined])
})

test('one address begins 120 visits, and is told how long to wait for the next', async () => {
  const who = visitor()
  const replies = await Promise.all(
    Array.from({ length: 121 }, () => report({ sessionId: unique('session') }, {}, who)),
  )
  const refused = replies.filter(({ status }) => status !== 200)
  expect(refused.map(({ status, headers }) => [status, headers.has('Retry-After')])).toEqual([
    [429, true],
  ])
})
