import { afterAll, expect, onTestFinished, test } from 'vitest'
import { owner, signIn, unique, visitor } from '../support/api'
import { createDeparture, createTour, unpublishTestTours } from '../support/records'
import { site } from '../support/site'

const editor = await signIn('editor')
const guest = visitor()
const page = async (path) => (await guest.get(path)).text

afterAll(unpublishTestTours)

test('a title is enough for a page, cards, menu entries and a sitemap line', async () => {
  const places = ['/', '/tours', '/about', '/sitemap.xml']
  const word = unique()
  const slug = `test-baltic-${word}`
  await Promise.all([...places, `/${slug}`].map(page))
  await editor.create('tours', { title: `Test Báltic ${word}`, _status: 'published' })
  expect((await guest.get(`/${slug}`)).status).toBe(200)
  for (const path of places) expect(await page(path), path).toContain(`/${slug}`)
})

test('a page is cached, and an edit shows on the next request', async () => {
  const tour = await createTour()
  for (const summary of [unique(), unique(), unique()]) {
    await editor.update('tours', tour.id, { summary })
    expect(await page(`/${tour.slug}`)).toContain(summary)
  }
  await expect
    .poll(async () => (await guest.get(`/${tour.slug}`)).headers.get('x-nextjs-cache'))
    .toBe('HIT')
})

test('a draft never reaches a visitor', async () => {
  const secret = unique('secret')
  const draft = await createTour({ _status: 'draft', summary: secret })
  const live = await createTour()
  await editor.patch(`/api/tours/${live.id}?draft=true`, {
    summary: secret,
    slug: secret,
    _status: 'draft',
  })
  await createDeparture({ tour: draft.id })

  const paths = [
    '/',
    '/tours',
    `/${live.slug}`,
    `/${draft.slug}`,
    `/preview/${live.id}`,
    '/sitemap.xml',
  ]
  const calls = [
    'tours',
    'tours?draft=true',
    `tours/${live.id}?draft=true`,
    `tours/${draft.id}`,
    'tours/versions',
  ]
  for (const path of [...paths, ...calls.map((call) => `/api/${call}`)])
    expect(await page(path), path).not.toContain(secret)
  expect((await guest.get(`/${secret}`)).status).toBe(404)
  expect(await page('/api/availability')).not.toContain(draft.slug)
  expect((await editor.get(`/preview/${live.id}`)).text).toContain(secret)
})

test('an unpublished tour is gone at once', async () => {
  const tour = await createTour()
  await page(`/${tour.slug}`)
  await editor.update('tours', tour.id, { _status: 'draft' })
  expect((await guest.get(`/${tour.slug}`)).status).toBe(404)
})

test('every old address leads straight to the new one, also after changing back', async () => {
  const tour = await createTour()
  const [first, second, third] = [tour.slug, unique(), unique()]
  const leadsTo = async (slug) => {
    const { status, headers } = await guest.get(`/${slug}`)
    return [status, headers.get('location')]
  }
  await editor.update('tours', tour.id, { slug: second })
  await editor.update('tours', tour.id, { slug: third })
  for (const slug of [first, second, first]) expect(await leadsTo(slug)).toEqual([308, `/${third}`])
  const tags = '?utm_campaign=a%20b&gclid=1'
  expect(await leadsTo(first + tags)).toEqual([308, `/${third}${tags}`])
  expect(await leadsTo(first)).toEqual([308, `/${third}`])
  await editor.update('tours', tour.id, { slug: first })
  expect([await leadsTo(first), await leadsTo(third)]).toEqual([
    [200, null],
    [308, `/${first}`],
  ])
})

test('restoring an old version keeps the redirects', async () => {
  const tour = await createTour()
  const renamed = await editor.update('tours', tour.id, { slug: unique() })
  const [oldest] = (
    await editor.get(`/api/tours/versions?where[parent][equals]=${tour.id}&sort=createdAt`)
  ).json.docs
  expect((await guest.post(`/api/tours/versions/${oldest.id}`)).status).toBe(401)
  expect((await editor.post(`/api/tours/versions/${oldest.id}`)).status).toBe(200)
  expect((await guest.get(`/${renamed.slug}`)).headers.get('location')).toBe(`/${tour.slug}`)
})

test('restoring a draft version leaves the published tour on the site', async () => {
  const tour = await createTour()
  const [first, second] = [unique(), unique()]
  for (const summary of [first, second])
    await editor.patch(`/api/tours/${tour.id}?draft=true`, { summary, _status: 'draft' })
  const [{ id }] = (await editor.get(`/api/tours/versions?where[version.summary][equals]=${first}`))
    .json.docs
  expect((await editor.post(`/api/tours/versions/${id}?draft=false`)).status).toBe(200)
  const { status, text } = await guest.get(`/${tour.slug}`)
  expect([status, text.includes(first)]).toEqual([200, false])
  expect((await editor.get(`/preview/${tour.id}`)).text).toContain(first)
})

test.each(['', 'Test twin'])('two drafts can both be titled “%s”', async (title) => {
  for (const draft of ['draft=true&autosave=true', 'draft=true', 'draft=true']) {
    const { status, json } = await editor.post(`/api/tours?${draft}`, { title, slug: '' })
    expect(status).toBe(201)
    onTestFinished(() => editor.delete(`/api/tours/${json.doc.id}`))
  }
})

test('a copy gets its own address and inquiry labels', async () => {
  const tour = await createTour({ inquiry: { source: 'Original Page' } })
  const duplicate = async () => (await editor.post(`/api/tours/${tour.id}/duplicate`)).json.doc
  const [copy, another] = [await duplicate(), await duplicate()]
  expect([another.title, another.inquiry?.source]).toEqual([`${tour.title} (copy)`, undefined])
  const word = unique()
  const published = await editor.update('tours', copy.id, {
    title: `Test ${word}`,
    _status: 'published',
  })
  expect(published.slug).toBe(`test-${word}`)
})

test('an emptied address is made anew from the title', async () => {
  const tour = await createTour()
  await editor.patch(`/api/tours/${tour.id}?draft=true&autosave=true`, {
    slug: '',
    _status: 'draft',
  })
  const published = await editor.update('tours', tour.id, { slug: '', _status: 'published' })
  expect(published.slug).toBe(`test-${tour.slug}`)
})

test('a long title gives an address of whole words', async () => {
  const title = `Test ${unique()} ${'concrete '.repeat(10)}`
  expect((await createTour({ title, slug: undefined })).slug).toMatch(/^test-.{50,66}-concrete$/)
})

test.each([{ title: '   ' }, { story: 'Plain words' }])('%j is refused', async (fields) => {
  const tour = { title: 'Test', slug: unique(), _status: 'published', ...fields }
  const { status, json } = await editor.post('/api/tours', tour)
  expect([status, Object.keys(json.fields)]).toEqual([400, Object.keys(fields)])
})

test('a text that was emptied takes its heading with it', async () => {
  const logistics = { root: { type: 'root', children: [{ type: 'paragraph', children: [] }] } }
  expect(await page(`/${(await createTour({ logistics })).slug}`)).not.toContain('Logistics')
})

test.each(['admin', 'Admin', 'admin-summary', 'api', 'checkout', 'tours', 'georgia-tour', 'админ'])(
  'the slug %s is refused',
  async (slug) => {
    const { status, json } = await editor.post('/api/tours', {
      title: 'Test',
      slug,
      _status: 'published',
    })
    expect([status, Object.keys(json.fields)]).toEqual([400, ['slug']])
  },
)

test('a reserved slug saved in a draft cannot be published', async () => {
  const tour = await createTour()
  await editor.patch(`/api/tours/${tour.id}?draft=true`, { slug: 'contact', _status: 'draft' })
  expect((await editor.patch(`/api/tours/${tour.id}`, { _status: 'published' })).status).toBe(400)
})

test('deleting a tour that is in use says where', async () => {
  const tour = await createTour()
  const departure = await createDeparture({ tour: tour.id })
  const refused = await editor.delete(`/api/tours/${tour.id}`)
  expect([refused.status, refused.json.message]).toEqual([
    409,
    expect.stringContaining('1 departure'),
  ])
  await (await owner()).delete(`/api/departures/${departure.id}`)
  expect((await editor.delete(`/api/tours/${tour.id}`)).status).toBe(200)
})

test('what an editor types stays text, in the page and in its structured data', async () => {
  const title = 'Test </script><img src=x onerror=alert(1)>'
  const html = await page(`/${(await createTour({ title })).slug}`)
  expect(html).not.toContain('<img src=x')
  expect(JSON.parse(html.match(/ld\+json">(.*?)<\/script>/)[1]).name).toBe(title)
})

test('a tour page describes itself to search engines', async () => {
  const html = await page('/georgia-tour')
  expect(html).toContain(`<link rel="canonical" href="${site.url}/georgia-tour"`)
  const image = new URL(html.match(/property="og:image" content="([^"]+)"/)[1])
  expect((await guest.get(image.pathname)).headers.get('content-type')).toBe('image/jpeg')
  expect(JSON.parse(html.match(/ld\+json">(.*?)<\/script>/)[1])).toMatchObject({
    '@type': 'TouristTrip',
    offers: [
      { price: '1450.00', priceCurrency: 'EUR', availability: 'https://schema.org/InStock' },
    ],
  })
})
