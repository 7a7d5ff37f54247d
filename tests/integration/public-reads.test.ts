import { describe, expect, test } from 'vitest'
import { owner, unique, uniqueAddress, visitor } from '../support/api'

const OVERRIDE = {
  'X-Payload-HTTP-Method-Override': 'GET',
  'Content-Type': 'application/x-www-form-urlencoded',
}

const nested = (depth: number) =>
  `${'{"and":['.repeat(depth)}{"id":{"exists":true}}${']}'.repeat(depth)}`

describe('a query', () => {
  test.each([20, 500, 3000])('nested %i deep is a 400 for anyone', async (depth) => {
    const body = `where=${nested(depth)}`
    for (const [who, path] of [
      [visitor(), '/api/faqs'],
      [visitor(), '/api/tours/count'],
      [await owner(), '/api/bookings'],
      [await owner(), '/api/tours/versions'],
    ] as const) {
      const { status, json } = await who.send('POST', path, body, OVERRIDE)
      expect([status, json.message], path).toEqual([400, expect.stringContaining('nested')])
    }
  })

  test.each(['/api/payload-preferences', '/api/payload-locked-documents'])(
    'nested 500 deep is a 400 at %s too',
    async (path) => {
      const { status } = await (await owner()).send('POST', path, `where=${nested(500)}`, OVERRIDE)
      expect(status).toBe(400)
    },
  )

  test.each([
    ['limit=0', 100],
    ['limit=-5000', 100],
    ['limit=5000', 100],
    ['limit=1e30', 100],
    ['pagination=false', 100],
    ['pagination=false&limit=0', 100],
    ['limit[]=0', 100],
    ['limit=3', 3],
    ['', 10],
  ])('with "%s" gives a stranger pages of %i', async (query, limit) => {
    const reads = [
      await visitor().get(`/api/faqs?${query}`),
      await visitor().send('POST', '/api/faqs', query, OVERRIDE),
    ]
    for (const { json } of reads) {
      expect(json).toMatchObject({ limit, hasNextPage: json.totalDocs > limit })
      expect(json.docs).toHaveLength(Math.min(limit, json.totalDocs))
    }
  })

  test('that is broken JSON is a 400', async () => {
    const headers = { ...OVERRIDE, 'Content-Type': 'application/json' }
    expect((await visitor().send('POST', '/api/faqs', '{', headers)).status).toBe(400)
  })

  const conditions = Array.from({ length: 21 }, (_, n) => `where[or][${n}][title][equals]=${n}`)

  test.each([
    ['21 conditions', conditions.join('&')],
    ['201 values', `where[slug][in]=${Array.from({ length: 201 }, (_, n) => n).join()}`],
    ['a long search', `where[title][like]=${'a+'.repeat(101)}`],
    ['four sort fields', 'sort=title,slug,createdAt,updatedAt'],
    ['a far page', 'page=10001'],
  ])('with %s is refused to a stranger alone', async (_, query) => {
    const { status, json } = await visitor().get(`/api/tours?${query}`)
    expect([status, json.message]).toEqual([400, expect.stringContaining('Without a sign-in')])
    expect((await (await owner()).get(`/api/tours?${query}`)).status).toBe(200)
  })

  test.each([
    ['20,000 empty parts', { or: Array(20_000).fill({}) }, '20 conditions'],
    ['6,000 empty lists', { and: Array(6000).fill({ or: [] }) }, '20 conditions'],
    ['4,000 empty fields', { or: Array(4000).fill({ title: {} }) }, '20 conditions'],
    ['2,000 bare values', { or: Array(2000).fill({ title: 'abc' }) }, '20 conditions'],
    ['one long bare value', { title: 'a'.repeat(60_000) }, 'an operator'],
    ['text for a list', { or: 'a'.repeat(60_000) }, 'an operator'],
    ['text for a part', { or: ['a'.repeat(60_000)] }, 'an operator'],
  ])('with %s is refused to a stranger before Payload works through it', async (_, where, why) => {
    const body = `where=${JSON.stringify(where)}`
    const { status, json } = await visitor().send('POST', '/api/tours', body, OVERRIDE)
    expect([status, json.message]).toEqual([400, expect.stringContaining(why)])
  })

  test.each([
    ['select', 'a'.repeat(60_000)],
    ['populate[gallery-images]', 'a'.repeat(60_000)],
    ['joins', 'a'.repeat(60_000)],
    ['sort', `${'a.'.repeat(30_000)}a`],
  ])('with a very long %s is refused to a stranger', async (name, value) => {
    const { status, json } = await visitor().send(
      'POST',
      '/api/tours',
      `${name}=${value}`,
      OVERRIDE,
    )
    expect([status, json.message]).toEqual([400, expect.stringContaining('Without a sign-in')])
  })

  test('may select fields, also of linked records', async () => {
    const query = 'select[heroImage]=true&populate[gallery-images][alt]=true'
    const [tour] = (await visitor().get(`/api/tours?sort=createdAt&${query}`)).json.docs
    expect(Object.keys(tour).sort()).toEqual(['heroImage', 'id'])
    expect(tour.heroImage).toMatchObject({ alt: expect.any(String) })
  })

  test.each(['sort=itinerary.title,facts.label', 'select[itinerary]=ab'])(
    'with "%s", which cannot be run, is a 400',
    async (query) => {
      expect((await visitor().get(`/api/tours?${query}`)).status).toBe(400)
    },
  )

  test.each(['where=', 'where={}', 'where[title]=', 'where[or][0][and][0][title][like]=tour'])(
    'with "%s" gives a stranger the tours',
    async (query) => {
      expect((await visitor().get(`/api/tours?${query}`)).json.totalDocs).toBeGreaterThan(0)
    },
  )

  test('with ordinary parameters gives a stranger what it gives staff, links and all', async () => {
    const path = '/api/tours?where[slug][in]=georgia-tour,moldova-tour&sort=-slug&limit=5&depth=2'
    const [{ json }, { json: forStaff }] = [
      await visitor().get(path),
      await (await owner()).get(path),
    ]
    const photos = (docs) => JSON.stringify(docs).match(/"filename":"[^"]+"/g)
    expect(json.docs.map(({ slug }) => slug)).toEqual(['moldova-tour', 'georgia-tour'])
    expect(photos(json.docs)?.length).toBeGreaterThan(10)
    expect(photos(json.docs)).toEqual(photos(forStaff.docs))
  })

  test('cannot have the links of a made-up record filled in', async () => {
    const [{ id }] = (await visitor().get('/api/tours?limit=1&depth=0')).json.docs
    for (const path of [`/api/tours/${id}`, '/api/globals/home']) {
      expect((await visitor().get(path)).status).toBe(200)
      expect((await visitor().get(`${path}?data={"title":"a"}`)).status).toBe(400)
    }
  })
})

describe('a stranger who reads and reads', () => {
  test('is stopped at 10,000 records a minute, and can still see seats and pages', async () => {
    const reader = visitor()
    const read = () => reader.get('/api/faqs?limit=100&where[id][exists]=false')
    for (let times = 0; times < 100; times++) expect((await read()).status).toBe(200)
    const { status, headers } = await read()
    expect([status, Number(headers.get('Retry-After')) > 0]).toEqual([429, true])
    for (const path of ['/api/availability', '/api/health', '/', '/checkout'])
      expect((await reader.get(path)).status).toBe(200)
    expect((await visitor().get('/api/faqs')).status).toBe(200)
  })

  test('is stopped at 300 calls a minute, also where a read is a POST', async () => {
    const reader = visitor()
    for (let times = 0; times < 300; times++) await reader.get('/api/faqs/')
    for (const path of ['/api/tours/access', '/api/tours/ACCESS/1', '/api/globals/home/access'])
      expect((await reader.post(path)).status, path).toBe(429)
    expect((await reader.post('/api/contact')).status).toBe(400)
  })

  test('is stopped at 300 uncached pages a minute, and staff at that address are not', async () => {
    const from = { 'X-Forwarded-For': uniqueAddress() }
    const forged = { ...from, Authorization: 'JWT a.b.c' }
    // The cheapest request that counts as one: Next only redirects it.
    for (const headers of [from, forged])
      for (let times = 0; times < 300; times++)
        await visitor().send('GET', '/checkout/', undefined, headers)
    for (const path of ['/checkout', '/%63heckout', '/admin/login', '/sitemap.xml'])
      for (const headers of [from, forged])
        expect((await visitor().send('GET', path, undefined, headers)).status, path).toBe(429)
    expect((await visitor().send('GET', '/', undefined, from)).status).toBe(200)
    expect((await (await owner()).send('GET', '/checkout', undefined, from)).status).toBe(200)
  })
})

describe('the first visitor to a page', () => {
  const MARK = 'plantedtext'
  const planted = {
    'Content-Security-Policy': `script-src 'nonce-${MARK}'`,
    'X-Forwarded-Host': `${MARK}.example`,
    'X-Nextjs-Request-Id': MARK,
    'Next-Url': `/${MARK}`,
    'User-Agent': `Twitterbot ${MARK}`,
    Cookie: `a=${MARK}`,
  }

  test.each([
    ['its document', {}, 'text/html'],
    ['the router’s data', { RSC: '1' }, 'text/x-component'],
  ])('who asks for %s leaves nothing of their own in it', async (_, kind, type) => {
    const [admin, slug] = [await owner(), unique('first')]
    const { id } = await admin.create('tours', { title: slug, slug, _status: 'published' })
    const spelt = slug.replace('-', '%2D')
    const first = await visitor().send('GET', `/${spelt}?_rsc=${MARK}&a=${MARK}`, undefined, {
      ...planted,
      ...kind,
    })
    expect([first.status, first.headers.get('Content-Type')]).toEqual([
      200,
      expect.stringContaining(type),
    ])

    const next = await visitor().get(`/${slug}`)
    expect(next.text).toContain(slug)
    for (const own of [MARK, spelt, '_rsc']) expect(first.text + next.text).not.toContain(own)
    await admin.delete(`/api/tours/${id}`)
  })

  test.each(['/CHECKOUT', '/Admin/x', '/_not-found'])('at %s gets the shared 404', async (path) => {
    const { status, text } = await visitor().get(`${path}?a=${MARK}`)
    expect(status).toBe(404)
    expect(text).not.toContain(MARK)
  })

  test('gets the router’s data only at an address of its own, and cannot post to it', async () => {
    const { status, headers } = await visitor().send('GET', '/tours', undefined, { RSC: '1' })
    expect([status, headers.get('Location')]).toEqual([307, '/tours?_rsc'])
    expect((await visitor().post('/tours', new URLSearchParams({ a: 'b' }))).status).toBe(405)
  })
})
