import { afterEach, expect, test } from 'vitest'
import { withOutageResponse } from './outage'
import { outage } from './outage-state.mjs'

afterEach(() => void (outage.backAt = -Infinity))

async function statusOf(status: number, meanwhile = () => {}) {
  const route = withOutageResponse(async () => {
    meanwhile()
    return new Response(null, { status })
  })
  return (await route(new Request('http://site/api/bookings'))).status
}

test.each([
  [401, 503],
  [403, 503],
  [201, 201],
  [409, 409],
])('a %i during which the connections were lost is sent as a %i', async (status, sent) => {
  expect(await statusOf(status, () => (outage.backAt = Infinity))).toBe(sent)
  outage.backAt = -Infinity
  expect(await statusOf(status, () => (outage.backAt = performance.now()))).toBe(sent)
})

test('a denial stands once the database is back', async () => {
  outage.backAt = performance.now() - 1
  expect(await statusOf(401)).toBe(401)
})
