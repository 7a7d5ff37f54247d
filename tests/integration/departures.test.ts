import { afterAll, expect, test } from 'vitest'
import { signIn, visitor } from '../support/api'
import { createDeparture, createTour, inDays, unpublishTestTours } from '../support/records'

const tour = await createTour()
const listed = async (fields) => {
  const { id } = await createDeparture({ tour: tour.id, ...fields })
  return (await visitor().get('/api/availability')).json.departures.find(
    (departure) => departure.id === id,
  )
}

afterAll(unpublishTestTours)

test('five fields make an open departure, with 30% due now', async () => {
  expect(await listed({})).toEqual({
    id: expect.any(String),
    tour: tour.slug,
    startDate: inDays(200),
    endDate: inDays(205),
    status: 'open',
    seatsLeft: 8,
    priceCents: 145_000,
    dueNowCents: 43_500,
  })
})

test.each([
  [{ bookingFeeCents: 70_000 }, { dueNowCents: 70_000 }],
  [{ startDate: inDays(30) }, { dueNowCents: 145_000 }],
  [{ fullyBooked: true }, { status: 'full', seatsLeft: 0 }],
  [{ bookingDeadline: inDays(-1) }, { status: 'closed', seatsLeft: 0 }],
])('%o gives %o', async (fields, expected) => {
  expect(await listed(fields)).toMatchObject(expected)
})

test('unlisted and past departures are not offered', async () => {
  expect(await listed({ unlisted: true })).toBeUndefined()
  expect(await listed({ startDate: inDays(-9), endDate: inDays(-3) })).toBeUndefined()
})

test.each([
  ['endDate', { endDate: inDays(199) }],
  ['startDate', { startDate: '2027-02-30' }],
  ['priceCents', { priceCents: 1450.5 }],
  ['capacity', { capacity: 0 }],
  ['bookingFeeCents', { bookingFeeCents: 200_000 }],
  ['timeZone', { timeZone: 'Georgia' }],
  ['tour', { tour: 'a'.repeat(24) }],
])('a wrong %s is named', async (field, wrong) => {
  const good = {
    tour: tour.id,
    startDate: inDays(200),
    endDate: inDays(205),
    capacity: 8,
    priceCents: 145_000,
  }
  const { status, json } = await (
    await signIn('staff')
  ).post('/api/departures', { ...good, ...wrong })
  expect([status, Object.keys(json.fields)]).toEqual([400, [field]])
})
