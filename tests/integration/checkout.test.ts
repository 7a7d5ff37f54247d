import http from 'node:http'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { owner, uniqueAddress, uniqueEmail, visitor } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { createDeparture, createTour } from '../support/records'
import { simulators } from '../support/simulators'
import { site } from '../support/site'

let tour: string

beforeAll(async () => {
  tour = (await createTour()).id
})

afterAll(async () => {
  await (await owner()).update('tours', tour, { _status: 'draft' })
})

const newDeparture = async () => (await createDeparture({ tour })).id

const checkout = (departureId: string, email = uniqueEmail()) => ({
  departureId,
  customerInfo: { name: 'Nino <b>Beridze</b>', email, phone: '+995 555 0100', groupSize: 1 },
  acceptTerms: true,
})

const bookingOf = async (id: string) => (await (await owner()).find('bookings', { id }))[0]

test(
  '200 checkouts at once for 8 seats give 8 holds and 192 refusals',
  { timeout: 120_000 },
  async () => {
    const departure = await newDeparture()
    const replies = await Promise.all(
      Array.from({ length: 200 }, () =>
        visitor().post('/api/create-payment-intent', checkout(departure)),
      ),
    )
    const tally = {}
    for (const { status } of replies) tally[status] = (tally[status] ?? 0) + 1
    expect(tally).toEqual({ 200: 8, 409: 192 })
    expect(await (await owner()).find('bookings', { departure })).toHaveLength(8)
  },
)

test('a card payment is confirmed by mail, with a receipt, a calendar file and a private link', async () => {
  const [email, departure] = [uniqueEmail(), await createDeparture({ tour })]
  const { json } = await visitor().post('/api/create-payment-intent', {
    ...checkout(departure.id, email),
    amount: 1,
  })
  expect(json.amountCents).toBe(43_500)
  await simulators.stripe.pay(json.id)

  const mail = await waitForMail(email, /booking is confirmed/)
  expect(mail.text).toMatch(/€1,450[^]*€435[^]*€1,015/)
  expect(mail.html).not.toContain('<b>Beridze')
  const [calendar] = mail.attachments
  expect(calendar.contentType).toBe('text/calendar')
  expect(calendar.content.toString()).toContain(
    `DTSTART;VALUE=DATE:${departure.startDate.replaceAll('-', '')}`,
  )
  const { reference } = await bookingOf(json.bookingId)
  expect((await visitor().get(linkIn(mail, '/booking?'))).text).toContain(reference)
  const checkoutLink = json.confirmationPath.replace('/booking-confirmation', '/booking')
  expect((await visitor().get(checkoutLink)).text).not.toContain(reference)
})

test('the confirmation page believes nothing in its address, and shows nothing to a guess', async () => {
  const { json } = await visitor().post(
    '/api/create-payment-intent',
    checkout(await newDeparture()),
  )
  const { reference } = await bookingOf(json.bookingId)
  const page = async (query: string) =>
    (await visitor().get(`/booking-confirmation?redirect_status=succeeded&${query}`)).text
  const returned = `payment_intent=${json.id}&payment_intent_client_secret=${json.clientSecret}`
  expect(await page(returned)).toContain('Payment Failed')
  await simulators.stripe.pay(json.id)
  expect(await page(returned)).toContain('Booking Confirmed!')

  for (const guess of [
    `payment_intent=${json.id}`,
    `payment_intent=${json.id}&payment_intent_client_secret=${json.id}_secret_guess`,
    `token=${json.bookingId}&bookingId=${json.bookingId}`,
    'payment_intent=%00&payment_intent_client_secret=%00&token=a&token=b',
  ]) {
    const text = await page(guess)
    expect(text).toContain('does not name a booking')
    expect(text).not.toContain(reference)
  }
})

test('PayPal is set up, ordered and captured under /paypal', async () => {
  const guest = visitor()
  expect((await guest.get('/paypal/setup')).json.clientToken).toBeTruthy()
  const { json } = await guest.post('/paypal/order', checkout(await newDeparture()))
  const capture = () => guest.post(`/paypal/order/${json.id}/capture`)
  expect((await capture()).status).toBe(409)
  await simulators.paypal.pay(json.id)
  expect((await capture()).json).toEqual({ id: json.id, status: 'COMPLETED' })
  expect(await bookingOf(json.bookingId)).toMatchObject({ status: 'confirmed', paidCents: 43_500 })
})

test.each([
  ['stripe', '/api/create-payment-intent'],
  ['paypal', '/paypal/order'],
] as const)('%s: a signed webhook is taken, and an unsigned one refused', async (name, path) => {
  const { json } = await visitor().post(path, checkout(await newDeparture()))
  const forged = {
    id: 'evt_1',
    type: 'payment_intent.succeeded',
    data: { object: { id: json.id } },
  }
  for (const body of [forged, 'not JSON'])
    expect((await visitor().post(`/api/webhooks/${name}`, body)).status).toBe(400)

  await simulators[name].setWebhooks('hold')
  try {
    await simulators[name].pay(json.id)
    expect(new Set(await simulators[name].releaseWebhooks())).toEqual(new Set([200]))
  } finally {
    await simulators[name].setWebhooks('deliver')
  }
  expect((await bookingOf(json.bookingId)).status).toBe('confirmed')
})

test.each(['Host', 'X-Forwarded-Host'])(
  'a simulated payment is refused under a foreign %s',
  async (header) => {
    const departure = await newDeparture()
    const headers = { [header]: 'tours.example', 'X-Forwarded-For': uniqueAddress() }
    for (const path of ['/api/checkout', '/api/create-payment-intent', '/paypal/order']) {
      // Not fetch, which sets Host by itself.
      const status = await new Promise((resolve, reject) =>
        http
          .request(site.url + path, { method: 'POST', headers }, (reply) =>
            resolve(reply.resume().statusCode),
          )
          .on('error', reject)
          .end(JSON.stringify(checkout(departure))),
      )
      expect(status, path).toBe(403)
    }
    expect(await (await owner()).find('bookings', { departure })).toEqual([])
  },
)

test.each(['/api/tours?sort=$x', '/api/tours?where[position][equals]=x', '/%'])(
  '%s is a bad request',
  async (path) => {
    expect((await visitor().get(path)).status).toBe(400)
  },
)

test('a malformed address is a bad request with a cookie too', async () => {
  expect((await fetch(`${site.url}/%`, { headers: { cookie: 'a=b' } })).status).toBe(400)
})
