import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { createLocalReq, handleEndpoints, type CollectionSlug, type Payload } from 'payload'
import { afterAll, beforeAll, beforeEach, expect, vi } from 'vitest'
import { refreshingPages } from '@/features/catalog/content/refresh-pages'
import { resolveCancelledDepartures } from '@/features/sales/amendments/resolve-cancelled-departures'
import { markLapsedHolds } from '@/features/sales/bookings/expire-holds'
import { eraseTravelDetails } from '@/features/sales/bookings/retention'
import { reconcile } from '@/features/sales/payments/reconcile'
import { sendRefunds } from '@/features/sales/payments/send-refunds'
import { sendReminders } from '@/features/sales/reminders/send-reminders'
import { advanceWaitingLists } from '@/features/sales/waiting-list/offers'
import { now, setClock } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { rawCollections } from '@/lib/db/raw-collections'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import type { ProviderName } from '@/providers/payments/types'
import { policies } from '../../scripts/seed/content/policies'
import { openPayload } from '../../scripts/tasks/run-task'
import { unique, uniqueAddress, uniqueEmail } from './api'
import { startPrivateSimulator, type PrivateSimulator } from './simulators'
import { site } from './site'

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]
export const STAFF_INBOX = 'owner@shop.example'
export const CLERK = 'clerk@shop.example'
const ORIGIN = 'http://localhost:3999'
const PROVIDERS = ['stripe', 'paypal'] as const

/**
 * The product running in the test's own process, set up by `openShop`. Jobs run and webhooks arrive
 * only when a test triggers them.
 */
export const shop = {} as Record<ProviderName, PrivateSimulator> & {
  payload: Payload
  tour: string
  ownerToken: string
  staffToken: string
}

export async function answer(method: string, path: string, body, headers) {
  const request = new Request(ORIGIN + path, { method, body, headers })
  return refreshingPages(handleEndpoints)({ config: shop.payload.config, request })
}

/** Calls an endpoint as a visitor with a new IP address, unless `headers` sets one. */
export async function call(method: string, path: string, body?: unknown, headers = {}) {
  const response = await answer(method, `/api${path}`, body && JSON.stringify(body), {
    'Content-Type': 'application/json',
    'X-Forwarded-For': uniqueAddress(),
    ...headers,
  })
  const text = await response.text()
  const isJson = response.headers.get('Content-Type')?.includes('json')
  return {
    status: response.status,
    headers: response.headers,
    text,
    json: isJson ? JSON.parse(text) : undefined,
  }
}

export const asOwner = (method: string, path: string, body?: unknown) =>
  call(method, path, body, { Authorization: `JWT ${shop.ownerToken}` })

export const asStaff = (method: string, path: string, body?: unknown) =>
  call(method, path, body, { Authorization: `JWT ${shop.staffToken}` })

async function relayWebhooks() {
  const server = http.createServer(async (request, response) => {
    const { status } = await answer('POST', request.url, await buffer(request), request.headers)
    response.writeHead(status).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

async function tokenOfNew(role: 'owner' | 'staff', email: string, { payload } = shop) {
  const data = { email, password: unique('password') }
  await payload.create({ collection: 'users', data: { ...data, role } })
  return (await payload.login({ collection: 'users', data })).token
}

async function seedShop({ payload } = shop) {
  shop.ownerToken = await tokenOfNew('owner', STAFF_INBOX)
  shop.staffToken = await tokenOfNew('staff', CLERK)
  for (const data of Object.values(policies)) await payload.create({ collection: 'policies', data })
  const tour = { title: 'Test tour', slug: 'test-tour', _status: 'published' } as const
  shop.tour = (await payload.create({ collection: 'tours', data: tour })).id
  const bank = { accountHolder: 'Test Tours', iban: 'DE89 3704 0044 0532 0130 00' }
  await payload.updateGlobal({ slug: 'payment-settings', data: { bank } })
}

/**
 * Freezes the clock, clears simulator faults, and changes the records of earlier tests so that jobs
 * ignore them.
 */
export async function freshStart() {
  setClock(new Date())
  for (const name of PROVIDERS) {
    await shop[name].reset()
    await shop[name].setWebhooks('hold')
  }
  await modelOf(shop.payload, 'payment-attempts').updateMany({}, { nextCheckAt: null })
  await modelOf(shop.payload, 'refunds').updateMany({}, { nextTryAt: null })
  await modelOf(shop.payload, 'bookings').updateMany({}, { holdUntil: null, processingUntil: null })
  await modelOf(shop.payload, 'departures').updateMany({}, { endDate: '2020-01-01' })
  await shop.payload.db.connection.collection('seat-maps').updateMany({}, { $set: { queue: [] } })
}

/** The collections in the database that are not Payload's, and do not say whether they hold personal data. */
export async function undeclaredCollections({ db } = shop.payload) {
  const models = [db.globals, ...Object.values(db.collections), ...Object.values(db.versions)]
  const known = [...models.map(({ collection }) => collection.name), ...Object.keys(rawCollections)]
  const names = (await db.connection.db.collections()).map(({ collectionName }) => collectionName)
  return names.filter((name) => !known.includes(name))
}

let relay: string

/** Starts each simulator without payments, at the address that it had before. */
async function startSimulators() {
  for (const name of PROVIDERS) {
    const port = shop[name] && Number(new URL(shop[name].url).port)
    await shop[name]?.stop()
    const webhookUrl = `${relay}/api/webhooks/${name}`
    shop[name] = await startPrivateSimulator(name, { webhookUrl, port })
  }
}

async function startPayload() {
  const settings = {
    ...shop.stripe.settings,
    ...shop.paypal.settings,
    DATABASE_URL: site.databaseUrl.replace(/\/[^/?]*\?/, `/${unique('shop')}?`),
    SITE_URL: ORIGIN,
  }
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value)
  return openPayload()
}

/** Leaves only what `seedShop` adds. Payload and the indexes take seconds, so they are kept. */
export async function renewShop() {
  relay ??= await relayWebhooks()
  await startSimulators()
  shop.payload ??= await startPayload()
  for (const collection of await shop.payload.db.connection.db.collections())
    await collection.deleteMany({})
  raiseContentVersion()
  await seedShop()
}

/** Call once, at the top of a test file. */
export function openShop() {
  beforeAll(renewShop, 120_000)

  beforeEach(freshStart)

  afterAll(async () => {
    setClock(undefined)
    const undeclared = await undeclaredCollections()
    expect(undeclared, 'Say in src/lib/db/raw-collections.ts what these hold').toEqual([])
  })
}

export const newRequest = () =>
  createLocalReq(
    { req: { headers: new Headers({ 'X-Forwarded-For': uniqueAddress() }) } },
    shop.payload,
  )

export const passTime = (ms: number) => setClock(new Date(now().getTime() + ms))

export const dayIn = (days: number) => addDays(now().toISOString().slice(0, 10), days)

export async function runJobs() {
  for (const job of [reconcile, sendRefunds, advanceWaitingLists, markLapsedHolds])
    await job(shop.payload)
}

/**
 * Runs `runJobs`, and also the jobs for cancelled departures, reminders and the erasure of travel
 * details.
 */
export async function runAllJobs() {
  await resolveCancelledDepartures(shop.payload)
  await runJobs()
  await sendReminders(shop.payload)
  await eraseTravelDetails(shop.payload)
}

/** Returns the records with these field values, oldest first. */
export async function records<Slug extends CollectionSlug>(collection: Slug, equal = {}) {
  const where = Object.fromEntries(Object.entries(equal).map(([key, equals]) => [key, { equals }]))
  const query = { collection, where, depth: 0, pagination: false, sort: 'id' }
  return (await shop.payload.find(query)).docs
}

/** Creates a departure of eight seats at €1,000, with €300 due on booking, and returns its id. */
export async function newDeparture(fields = {}) {
  const dates = { startDate: dayIn(200), endDate: dayIn(205) }
  const data = { tour: shop.tour, ...dates, capacity: 8, priceCents: 100_000, ...fields }
  return (await shop.payload.create({ collection: 'departures', data, depth: 0 })).id
}

export const availability = async (id: string) =>
  (await call('GET', '/availability')).json.departures.find((each) => each.id === id)

export const mailsOf = (cause: string, kind: string) => records('messages', { cause, kind })

/** The token of the private link in a mail. */
export const tokenIn = (mail) => /\?token=([^"&\s]+)/.exec(mail.html)?.[1] as string

/** One browser's checkout. It remembers its latest booking and payment. */
export function traveller(departureId: string, details = {}, address = uniqueAddress()) {
  const info = { name: 'Nino Beridze', email: uniqueEmail(), phone: '+995 555 0100', ...details }
  const body = { departureId, acceptTerms: true, checkoutKey: randomUUID() }

  async function post(path: string, changes = {}, more = {}) {
    const checkout = { ...body, customerInfo: { ...info, ...changes }, ...more }
    const reply = await call('POST', path, checkout, { 'X-Forwarded-For': address })
    if (reply.status === 200) self.id = reply.json.bookingId
    return reply
  }

  const self = {
    id: '',
    paymentId: '',
    email: info.email,
    body: body as Record<string, unknown>,
    hold: (changes?, more?) => post('/checkout', changes, more),
    chooseTransfer: () => post('/checkout/transfer'),
    async start(provider: ProviderName = 'stripe', changes?) {
      const path = provider === 'stripe' ? '/create-payment-intent' : '/paypal/order'
      const reply = await post(path, changes)
      if (reply.status === 200) self.paymentId = reply.json.id
      return reply
    },
    capture: (orderId = self.paymentId) => call('POST', `/paypal/order/${orderId}/capture`),
    /** Starts a checkout, pays, and delivers the webhooks. */
    async book(provider: ProviderName = 'stripe', verdict?) {
      await self.start(provider)
      await shop[provider].pay(self.paymentId, verdict)
      await shop[provider].releaseWebhooks()
      return self
    },
    /** Calls the private page's API with the link in the first mail of a kind. */
    async byLink(method: string, name: string, data?: unknown, kind = 'booking-confirmation') {
      const [mail] = await self.mails(kind)
      return call(method, `/my-booking/${name}?token=${tokenIn(mail)}`, data)
    },
    /** Pays the amount that the private page asks for, and returns that amount. */
    async payByLink(provider: ProviderName = 'stripe', kind?: string) {
      const { json } = await self.byLink('POST', `pay/${provider}`, undefined, kind)
      await shop[provider].pay(json.id)
      await shop[provider].releaseWebhooks()
      return json.amountCents as number
    },
    refunds: () => records('refunds', { booking: self.id }),
    booking: () => shop.payload.findByID({ collection: 'bookings', id: self.id, depth: 0 }),
    ledger: async () =>
      (await records('payments', { booking: self.id })).map((e) => [e.kind, e.amountCents]),
    mails: (kind: string) => mailsOf(self.id, kind),
    act: (action: string, data = {}) => asOwner('POST', `/bookings/${self.id}/${action}`, data),
    statement: async () => (await asOwner('GET', `/bookings/${self.id}/statement`)).json,
    /** The id of the traveller who now stands at this place in the party. */
    idAt: async (place: number) => (await self.statement()).travellers[place]?.id ?? 'nobody',
    drop: async (place: number, data = {}) =>
      self.act('cancel', { ...data, travellerId: await self.idAt(place) }),
    fillIn: async (place: number, details = {}) =>
      self.byLink('POST', 'traveller', { ...details, travellerId: await self.idAt(place) }),
    refund: (amountCents: number, key: string = randomUUID()) =>
      self.act('refund', { amountCents, key, reason: 'Goodwill' }),
    transfer: (amountCents: number, key: string = randomUUID()) =>
      self.act('transfer', { amountCents, key }),
  }
  return self
}
