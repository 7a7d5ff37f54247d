import { randomUUID } from 'node:crypto'
import { stringify } from 'csv-stringify/sync'
import fc from 'fast-check'
import { handleEndpoints } from 'payload'
import { expect, test } from 'vitest'
import { privateLink } from '@/features/sales/bookings/links'
import { unique, uniqueAddress, uniqueEmail } from '../../../support/api'
import { oddText, oddValue, spoiling, spoilt } from '../../../support/odd-values'
import {
  dayIn,
  asStaff,
  newDeparture,
  newRequest,
  shop,
  STAFF_INBOX,
  traveller,
} from '../../../support/shop'
import { collections, endpoints, globals } from '../../access-table'

export const RUNS = { seed: 8, numRuns: Number(process.env.ODD_RUNS ?? 15) }
const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0'

const person = () => ({
  name: 'Nino',
  email: uniqueEmail(),
  phone: '555 0100',
  advertisingConsent: true,
})
const inquiry = () => ({
  ...person(),
  message: 'Hello',
  subject: 'Hi',
  source: 'Page',
  tour: 'test-tour',
  tourInterest: 'Test',
})
const billing = { name: 'Studio Nino', address: '1 High Street', country: 'Georgia', taxId: '1' }
const checkout = ({ open, extra }) => ({
  ...{ departureId: open, acceptTerms: true, checkoutKey: randomUUID(), offerToken: null },
  customerInfo: { ...person(), groupSize: 1, singleRooms: 0, specialRequests: 'None' },
  ...{ extras: [{ id: extra, count: 1 }], discountCode: 'odd10', plan: 'full', billing },
})

/** A body that would be accepted, for each call that reads one. */
const good = {
  'POST /inquiries': inquiry,
  'POST /contact': inquiry,
  'POST /verify-email': () => ({ email: uniqueEmail() }),
  'POST /newsletter-signup': () => ({ ...person(), firstName: 'Nino', source: 'Footer' }),
  'POST /checkout': checkout,
  'POST /checkout/code': ({ open }) => ({
    departureId: open,
    discountCode: 'odd10',
    checkoutKey: randomUUID(),
    offerToken: null,
  }),
  'POST /checkout/confirm': checkout,
  'POST /checkout/transfer': checkout,
  'POST /create-payment-intent': checkout,
  'POST /paypal/order': checkout,
  'POST /waiting-list': ({ full }) => ({
    ...person(),
    departureId: full,
    groupSize: 2,
    message: 'Please',
  }),
  'POST /my-booking/traveller': () => ({
    travellerId: 'nobody',
    name: 'Nino',
    birthDate: '1990-01-01',
    passportExpiry: '2099-01-01',
    diet: 'None',
  }),
  'POST /my-booking/answers': () => ({ answers: { q1: 'Yes' }, shown: { q1: '' } }),
  'POST /my-booking/waiver': () => ({
    travellerId: 'a',
    waiver: 'a',
    signedName: 'Nino',
    agrees: true,
  }),
  'POST /my-booking/send-traveller-link': () => ({ travellerId: 'a', email: uniqueEmail() }),
  'POST /my-booking/cancel': () => ({ message: 'Sorry', refundCents: 1 }),
  'POST /my-booking/pay/stripe': () => ({ amountCents: 5000 }),
  'POST /my-booking/pay/paypal': () => ({ amountCents: 5000 }),
  'POST /my-booking/pay/transfer': () => ({ amountCents: 5000, revision: null }),
  'POST /my-booking/add-extra': () => ({ extraId: 'single-room', travellerId: 'a', key: unique() }),
  'POST /my-booking/remove-extra': () => ({ lineId: 0, preview: true, revision: 1 }),
  'POST /my-booking/new-dates': () => ({ answer: 'accept', dates: 'In May', refundCents: 1 }),
  'POST /my-booking/billing': () => ({ billing }),
  'POST /my-booking/resend-link': () => ({ email: uniqueEmail() }),
  'POST /analytics/capture-email': () => ({
    sessionId: unique('session'),
    email: uniqueEmail(),
    firstName: 'Nino',
  }),
  'POST /analytics/track': () => ({
    ...{
      sessionId: unique('session'),
      pageViews: 1,
      timeOnSite: 5,
      scrollDepth: 10,
      pagesVisited: ['/'],
      currentPage: '/',
    },
    ...{
      consent: true,
      referrer: 'https://example.org',
      timezone: 'Europe/Rome',
      language: 'en',
      userAgent: BROWSER,
    },
    ...{ tags: { source: 'a', campaign: 'b' }, clickIds: { gclid: 'c' } },
  }),
  'POST /users/login': () => ({ email: uniqueEmail(), password: 'a-password' }),
  'POST /users/forgot-password': () => ({
    email: uniqueEmail(),
    expiration: 1000,
    disableEmail: false,
  }),
  'POST /users/reset-password': () => ({ token: 'a-token', password: 'a-password' }),
}

const open = (table, operation) =>
  Object.keys(table).filter(
    (name) => (operation ? table[name][operation] : table[name]) === 'anyone',
  )
const calls = [
  ...open(endpoints, undefined),
  ...open(collections, 'create').map((slug) => `POST /${slug}`),
]
const reads = [
  ...open(collections, 'read').flatMap((slug) => [`/${slug}`, `/${slug}/count`, `/${slug}/:id`]),
  ...open(globals, 'read').map((slug) => `/globals/${slug}`),
]

export const inAddress = (value) =>
  encodeURIComponent(
    (typeof value === 'string' ? value : String(JSON.stringify(value)))
      .slice(0, 2000)
      .toWellFormed(),
  )

/** A checksum of each collection, except the one that counts refused calls too. */
async function checksums() {
  const { collections } = await shop.payload.db.connection.db.command({ dbHash: 1 })
  return { ...collections, 'rate-limits': undefined }
}

export async function expectOrderly(method, path, body?, headers = {}) {
  const before = method === 'POST' && (await checksums())
  const request = new Request(`${shop.payload.config.serverURL}/api${path}`, {
    method,
    body,
    headers: {
      ...(!(body instanceof FormData) && { 'Content-Type': 'application/json' }),
      'User-Agent': BROWSER,
      'X-Forwarded-For': uniqueAddress(),
      ...headers,
    },
  })
  const response = await handleEndpoints({ config: shop.payload.config, request })
  const text = await response.text()
  expect(response.status, text).toBeLessThan(500)
  if (before && response.status >= 400) expect(await checksums(), `after ${text}`).toEqual(before)
  return response.status
}

export function oddInput() {
  test(
    'never makes a public call fail, or write a part of something',
    { timeout: 600_000 },
    async () => {
      const scene = {
        open: await newDeparture({ capacity: 500 }),
        full: await newDeparture({ fullyBooked: true }),
        extra: (await asStaff('POST', '/extras', { name: 'Night', tour: shop.tour, priceCents: 1 }))
          .json.doc.id,
      }
      await asStaff('POST', '/discount-codes', { code: 'odd10', percent: 10 })
      const booked = await traveller(scene.open).book()
      const link = new URL(privateLink(await newRequest(), await booked.booking())).search

      for (const name of calls) {
        const [method, route] = name.split(' ')
        const make = good[name]
        const query = route.startsWith('/my-booking') ? link : ''
        const property = make
          ? fc.asyncProperty(spoiling(make(scene)), async (change) => {
              await expectOrderly(
                method,
                route + query,
                JSON.stringify(spoilt(make(scene), change)),
              )
            })
          : fc.asyncProperty(
              oddText,
              oddValue,
              fc.constantFrom('token', 'token[$ne]', 'state', 'depth', 'departureId'),
              async (part, value, key) => {
                const path = `${route.replace(/:\w+/, () => inAddress(part))}?${key}=${inAddress(value)}`
                await expectOrderly(
                  method,
                  path,
                  method === 'POST' ? JSON.stringify(value) : undefined,
                )
              },
            )
        await fc
          .assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / (make ? 1 : 3)) })
          .catch((error) => expect.soft(`${error.message} ${error.cause}`, name).toBe(''))
      }
    },
  )

  test('never makes a public read fail', { timeout: 600_000 }, async () => {
    const field = fc.constantFrom(
      'id',
      'title',
      'slug',
      'createdAt',
      'position',
      'gallery',
      'gallery.alt',
      'isSample',
      'a.b',
      '$x',
      '',
    )
    const operator = fc.constantFrom(
      'equals',
      'not_equals',
      'in',
      'all',
      'like',
      'contains',
      'exists',
      'greater_than',
      'near',
      'within',
      '$ne',
    )
    const key = fc.oneof(
      fc.constantFrom(
        'limit',
        'page',
        'depth',
        'sort',
        'sort[a]',
        'select',
        'where',
        'where[or]',
        'where[and][0]',
        'populate',
        'joins',
        'draft',
        'locale',
      ),
      field.map((name) => `select[${name}]`),
      fc
        .tuple(field, operator, fc.constantFrom('', '[$ne]', '[0]'))
        .map(([name, how, deeper]) => `where[${name}][${how}]${deeper}`),
    )
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...reads),
        key,
        oddValue,
        fc.oneof(fc.constant(shop.tour), oddText),
        async (route, name, value, id) => {
          await expectOrderly(
            'GET',
            `${route.replace(':id', () => inAddress(id))}?${name}=${inAddress(value)}`,
          )
        },
      ),
      { ...RUNS, numRuns: RUNS.numRuns * 12 },
    )
  })

  test('never makes an import of bookings fail', { timeout: 600_000 }, async () => {
    await newDeparture({ startDate: dayIn(321), endDate: dayIn(322), capacity: 500 })
    const good = {
      ...{ Name: 'Nino', Email: '', Phone: '', Tour: 'test-tour', 'Start date': dayIn(321) },
      ...{ Travellers: '2', 'Other travellers': '', 'Single rooms': '', Price: '900', Paid: '1' },
      ...{ 'Paid on': '', 'Booked on': '', 'Balance due': '', Status: '', Reference: '', Diet: '' },
    }
    const row = fc
      .tuple(fc.constantFrom(...Object.keys(good)), oddText)
      .map(([heading, odd]) => ({ ...good, [heading]: odd }))
    const statuses = new Set()
    await fc.assert(
      fc.asyncProperty(fc.array(row, { maxLength: 8 }), async (rows) => {
        const form = new FormData()
        form.set('file', new File([stringify(rows, { header: true })], 'bookings.csv'))
        const headers = { Authorization: `JWT ${shop.ownerToken}` }
        statuses.add(await expectOrderly('POST', '/bookings/import', form, headers))
      }),
      { ...RUNS, numRuns: RUNS.numRuns * 2 },
    )
    expect([...statuses]).toContain(200)
  })

  test(
    'never makes an import fail, or keep a part of a file that it refuses',
    { timeout: 600_000 },
    async () => {
      const cell = fc.oneof(
        oddText,
        fc.nat().map((number) => `reader-${number}@example.org`),
        fc.constant(STAFF_INBOX),
      )
      const headings = [
        'Email',
        'Name',
        'Country',
        'Advertising consent date',
        'Advertising consent source',
      ]
      const sheet = fc
        .tuple(
          fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 6 }),
          fc.constantFrom(',', ';', '\t', '"'),
          fc.constantFrom('utf8', 'utf16le', 'latin1'),
        )
        .map(([rows, mark, encoding]) =>
          Buffer.from([headings, ...rows].map((row) => row.join(mark)).join('\n'), encoding),
        )
      const statuses = new Set()
      await fc.assert(
        fc.asyncProperty(
          fc.oneof({ weight: 4, arbitrary: sheet }, { weight: 1, arbitrary: fc.uint8Array() }),
          async (bytes) => {
            const form = new FormData()
            form.set('file', new File([bytes], 'list.csv'))
            statuses.add(
              await expectOrderly('POST', '/subscribers/import', form, {
                Authorization: `JWT ${shop.ownerToken}`,
              }),
            )
          },
        ),
        { ...RUNS, numRuns: RUNS.numRuns * 2 },
      )
      expect([...statuses]).toEqual(expect.arrayContaining([200, 400]))
    },
  )
}
