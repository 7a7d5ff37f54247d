import fc from 'fast-check'
import { expect, test } from 'vitest'
import { unique, uniqueEmail } from '../../../support/api'
import { oddText, oddValue, spoiling, spoilt } from '../../../support/odd-values'
import { asOwner, dayIn, newDeparture, records, shop, traveller } from '../../../support/shop'
import { collections, endpoints } from '../../access-table'
import { expectOrderly, inAddress, RUNS } from './odd-input'

const send = (method, path, body?) =>
  expectOrderly(method, path, JSON.stringify(body), { Authorization: `JWT ${shop.ownerToken}` })

const holds = (name, property, numRuns) =>
  fc
    .assert(property, { ...RUNS, numRuns: Math.ceil(numRuns), endOnFailure: true })
    .catch((error) => expect.soft(`${error.message} ${error.cause}`.slice(0, 600), name).toBe(''))

// The first would sign the caller out. The second reads no input, and waits for the mail job.
const LEFT_OUT = /refresh-token|test-payment-emails/

const person = () => ({ name: 'Nino', email: uniqueEmail(), phone: '555 0100' })
const key = () => ({ key: unique(), reason: 'A reason' })
const campaign = () => ({
  ...{ name: unique(), dailyBudget: 20, totalBudget: 500, audiences: [''], keywords: ['tour'] },
  ...{ tour: shop.tour, picture: '', landingPath: '/tours', draft: false, key: unique() },
  targeting: { locations: ['Canada'], ageRange: { min: 25, max: 65 } },
  adCopy: { headline: 'Go', description: 'Now', headlines: ['Go'], callToAction: 'Book Now' },
})
const message = () => ({
  subject: 'Hi',
  body: 'Hi',
  sendOn: dayIn(9),
  attachments: [],
  key: unique(),
})
const subscriber = () => ({ ...person(), source: 'Fair', country: 'Italy' })

/** A body that would be accepted, for the calls that read more than a field or two. */
const bodies = {
  'POST /admin/emails': subscriber,
  'PUT /admin/emails/:id': subscriber,
  'POST /subscribers/tag': () => ({ tag: 'vip', where: { city: { equals: 'Rome' } }, total: 0 }),
  'POST /audiences/size': () => ({ tours: [shop.tour], country: 'IT', seenFrom: dayIn(0) }),
  'POST /advertising/google-ads/create-campaign': campaign,
  'POST /advertising/facebook-ads/create-campaign': campaign,
  'POST /advertising/campaigns/:id/edit': () => ({ ...campaign(), endDate: '', revision: 0 }),
  'POST /bookings/enter': ({ departures }) => ({
    ...{ ...person(), ...key(), departureId: departures, groupSize: 1, singleRooms: 0 },
    ...{ priceCents: 90_000, holdDays: 7, inquiryId: '' },
  }),
  'POST /bookings/:id/transfer': () => ({
    ...key(),
    amountCents: 100,
    method: 'cash',
    date: dayIn(-2),
    note: 'By post',
  }),
  'POST /bookings/:id/hand-over': () => ({ ...key(), ...person(), travellerId: '', preview: true }),
  'POST /personal-data/booking/erase': () => ({ reference: 'K7M-2QX', holderId: 'holder-0' }),
  'POST /bookings/:id/refund': () => ({ ...key(), amountCents: 1 }),
  'POST /bookings/:id/move': ({ departures }) => ({ ...key(), departureId: departures }),
  'POST /bookings/:id/cancel': () => ({ ...key(), refundCents: 0 }),
  'POST /bookings/:id/charge': () => ({
    ...key(),
    label: 'Flight',
    amountCents: 100,
    dueDate: dayIn(9),
  }),
  'POST /bookings/:id/add-traveller': () => ({
    ...key(),
    name: 'Ana',
    priceCents: 100,
    preview: true,
  }),
  'POST /bookings/:id/add-extra': () => ({
    ...key(),
    extraId: 'single-room',
    travellerId: 'nobody',
  }),
  'POST /bookings/:id/remove-extra': () => ({ ...key(), lineId: 0 }),
  'POST /bookings/:id/move-due-date': () => ({ ...key(), from: dayIn(140), to: dayIn(150) }),
  'POST /bookings/:id/extend-hold': () => ({ ...key(), until: dayIn(9) }),
  'POST /departures/:id/message': ({ bookings }) => ({ ...message(), bookings: [bookings] }),
  'POST /bookings/:id/message': message,
  'POST /search': () => ({ query: 'Nino' }),
  'POST /bookings/:id/note': () => ({ ...key(), text: 'Rang', holder: 0 }),
  'POST /people/search': () => ({ query: 'Nino' }),
  'POST /departures/copy': ({ departures }) => ({
    departures: [{ id: departures, startDate: dayIn(600), priceCents: 90_000, updatedAt: '' }],
    ...{ keep: 'date', onSale: false, withCosts: true, preview: false },
  }),
  'POST /departures/:id/cancel': ({ bookings }) => ({ choices: { [bookings]: 'refund' } }),
  'POST /globals/booking-mail/preview': () => ({ kind: 'guide', subject: 'Hi', body: 'Hi' }),
}
const smallBody = () => ({
  ...{
    email: uniqueEmail(),
    code: 'code',
    segmentId: 'segment',
    reference: 'K7M-2QX',
    status: 'paused',
  },
  ...{ reason: 'A reason', doc: { title: 'Title' } },
})

/** The least that makes a record. */
const least = {
  tours: () => ({ title: unique('Tour'), _status: 'published' }),
  faqs: () => ({ question: 'Why?' }),
  'legal-pages': () => ({ title: 'Terms', path: '/terms' }),
  departures: () => ({
    ...{ tour: shop.tour, startDate: dayIn(200), endDate: dayIn(205) },
    ...{ capacity: 8, priceCents: 100_000 },
  }),
  inquiries: person,
  subscribers: person,
  announcements: () => ({ subject: 'News' }),
  audiences: () => ({ name: 'All' }),
  policies: () => ({ name: 'Strict' }),
  users: () => ({ email: uniqueEmail(), password: unique('password') }),
}

/** Every place in a record that can hold a value, with a first row for each list. */
const shapeOf = (fields) =>
  Object.fromEntries(
    fields.map(({ name, type, flattenedFields, hasMany }) => {
      const inner = flattenedFields && shapeOf(flattenedFields)
      return [name, type === 'array' || hasMany ? [inner] : inner]
    }),
  )

const nest = ([name, ...rest], odd) =>
  name === undefined ? odd : name === '0' ? [nest(rest, odd)] : { [name]: nest(rest, odd) }

async function sceneOfRecords() {
  const departures = await newDeparture({ capacity: 500 })
  const full = await newDeparture({ fullyBooked: true })
  await asOwner('POST', '/waiting-list', { ...person(), departureId: full })
  const scene = {
    departures,
    bookings: (await traveller(departures, { groupSize: 10 }).book()).id,
  }
  for (const slug of Object.keys(collections)) {
    const add = async () =>
      (await shop.payload.db.create({ collection: slug, data: least[slug]() })).id
    // New ones: an odd password would sign out the caller, and a tour's copy would keep its photo in use.
    if (slug === 'users' || slug === 'tours') scene[slug] = await add()
    scene[slug] ??= (await records(slug as 'tours')).at(-1)?.id ?? (least[slug] && (await add()))
  }
  return { ...scene, admin: scene['subscribers'] }
}

export function oddStaffInput() {
  test('never makes a save of a record or of settings fail', { timeout: 600_000 }, async () => {
    const scene = await sceneOfRecords()
    const { collections: all, globals } = shop.payload.config
    const edited = all.filter(
      ({ slug }) => collections[slug].update !== 'nobody' && !slug.startsWith('payload-'),
    )
    const saves = [
      ...globals.map((global) => ['POST', `/globals/${global.slug}`, global]),
      ...edited.map((each) => ['PATCH', `/${each.slug}/${scene[each.slug]}`, each]),
      ...edited.flatMap((each) =>
        least[each.slug] ? [['POST', `/${each.slug}`, each, least[each.slug]]] : [],
      ),
    ]
    for (const [method, route, { flattenedFields, auth }, make = () => ({})] of saves) {
      const shape = { ...shapeOf(flattenedFields), ...(auth && { password: '' }) }
      const property = fc.asyncProperty(spoiling(shape), async ({ path, odd }) => {
        await send(method, route, path.length ? { ...make(), ...nest(path, odd) } : odd)
      })
      await holds(`${method} ${route}`, property, RUNS.numRuns / 2)
    }
  })

  test('never makes another of Payload’s routes fail', { timeout: 600_000 }, async () => {
    const scene = await sceneOfRecords()
    const routes = [
      'GET ',
      'GET /:id',
      'GET /versions',
      'GET /versions/:id',
      'POST /versions/:id',
      'POST /:id/duplicate',
      'POST /access/:id',
      'PATCH ',
      'PATCH /:id',
      'DELETE ',
      'DELETE /:id',
    ]
    const query = fc.constantFrom(
      'limit',
      'page',
      'depth',
      'sort',
      'select',
      'draft',
      'where',
      'where[id][equals]',
      'where[createdAt][less_than]',
      'where[name][like]',
    )
    const slug = fc.constantFrom(
      ...Object.keys(collections).filter((slug) => !['users', 'payload-migrations'].includes(slug)),
    )
    const property = fc.asyncProperty(
      fc.record({
        slug,
        route: fc.constantFrom(...routes),
        id: fc.option(oddText, { freq: 2 }),
        query,
        value: oddValue,
        body: oddValue,
      }),
      async ({ slug, route, id, query, value, body }) => {
        const [method, rest] = route.split(' ')
        // Records that the rest of the run needs are not deleted.
        const named = id ?? (method === 'DELETE' ? 'none' : scene[slug])
        const search = method === 'DELETE' ? 'where[id][equals]' : query
        await send(
          method,
          `/${slug}${rest.replace(':id', () => inAddress(named))}?${search}=${inAddress(value)}`,
          method === 'GET' ? undefined : body,
        )
      },
    )
    await holds('routes', property, RUNS.numRuns * 4)
  })

  test('is refused by the name of its field', async () => {
    const path = `/departures/${await newDeparture()}`
    expect(
      await asOwner('PATCH', path, { tour: 'none', guide: ['x'], capacity: '9' }),
    ).toMatchObject({
      status: 400,
      json: {
        message: 'The value of tour has the wrong type. The value of guide has the wrong type.',
      },
    })
    const whole = (await asOwner('GET', path)).json
    expect((await asOwner('PATCH', path, { ...whole, capacity: '9' })).json.doc.capacity).toBe(9)
  })

  test('never makes a call by staff fail', { timeout: 600_000 }, async () => {
    const scene = await sceneOfRecords()
    const filter = fc.constantFrom('dateFrom', 'tour', 'country', 'search', 'page', 'from')
    const calls = Object.keys(endpoints).filter(
      (name) => !['anyone', 'nobody'].includes(endpoints[name]) && !LEFT_OUT.test(name),
    )
    for (const name of calls) {
      const [method, route] = name.split(' ')
      const make = bodies[name] ?? smallBody
      const id = fc.oneof(
        { weight: 3, arbitrary: fc.constant(scene[route.split('/')[1]] ?? shop.tour) },
        { weight: 1, arbitrary: oddText },
      )
      const property = fc.asyncProperty(
        fc.record({ id, filter, value: oddValue, change: spoiling(make(scene)) }),
        async ({ id, filter, value, change }) => {
          const path = `${route.replace(/:\w+\??/, () => inAddress(id))}?${filter}=${inAddress(value)}`
          await send(method, path, method === 'GET' ? undefined : spoilt(make(scene), change))
        },
      )
      await holds(name, property, RUNS.numRuns / (bodies[name] ? 2 : 8))
    }
  })
}
