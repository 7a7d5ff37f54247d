import { MongoClient } from 'mongodb'
import { expect, onTestFinished, test } from 'vitest'
import { NO_SUCH_PAGE } from '@/server/page-paths.mjs'
import { owner, signIn, unique, visitor } from '../support/api'
import { site } from '../support/site'

const guest = visitor()
const page = async (path) => (await guest.get(path)).text

test.each(['/nowhere', '/legal/cookies', '/georgia-tour/more', '/constructor', '/wp-login.php'])(
  '%s is a real 404',
  async (path) => {
    const { status, text } = await guest.get(path)
    expect([status, text.match(/<title>(.*?)<\/title>/)[1]]).toEqual([
      404,
      expect.stringContaining('Page Not Found'),
    ])
  },
)

test('every page in the sitemap is served with its security headers', async () => {
  const paths = [...(await page('/sitemap.xml')).matchAll(/<loc>(.*?)<\/loc>/g)].map(
    ([, url]) => new URL(url).pathname,
  )
  expect(paths).toEqual(
    expect.arrayContaining(['/', '/faq', '/terms', '/legal/privacy', '/moldova-tour']),
  )
  for (const path of paths) {
    const { status, headers } = await guest.get(path)
    expect({ path, status, ...Object.fromEntries(headers) }).toMatchObject({
      status: 200,
      'content-security-policy': expect.stringContaining("default-src 'self'"),
      'x-content-type-options': 'nosniff',
      'cache-control': 'public, max-age=0, must-revalidate',
    })
  }
  expect(await page('/robots.txt')).toContain(`Sitemap: ${site.url}/sitemap.xml`)
})

test('robots.txt keeps search engines out of the admin, but not out of /administration', async () => {
  const rules = [...(await page('/robots.txt')).matchAll(/^Disallow: (.+)/gm)].map(
    ([, rule]) => rule,
  )
  // A rule matches the beginning of a path, and `$` stands for its end.
  const isBlocked = (path) => rules.some((rule) => `${path}$`.startsWith(rule))
  const blocked = ['/admin', '/admin/live', '/api/tours', '/preview/1']
  expect([...blocked, '/', '/administration'].filter(isBlocked)).toEqual(blocked)
})

test('the terms, the short terms and the FAQ all print from the policy', async () => {
  const boss = await owner()
  const [policy] = await boss.find('policies', { name: 'Group tours' })
  onTestFinished(() =>
    boss.update('policies', policy.id, { balanceDaysBefore: policy.balanceDaysBefore }),
  )
  const paths = ['/terms', '/legal/terms', '/faq']
  for (const path of paths) expect(await page(path)).toContain('due 60 days before')
  await boss.update('policies', policy.id, { balanceDaysBefore: 45 })
  for (const path of paths) expect(await page(path)).toContain('due 45 days before')
})

test('the FAQ’s structured data has every answer', async () => {
  const data = JSON.parse((await page('/faq')).match(/ld\+json">(.*?)<\/script>/)[1])
  expect([data['@type'], data.mainEntity.length]).toEqual(['FAQPage', 6])
  expect(JSON.stringify(data)).toContain('60 to 90 days: 50% refund')
})

test('page copy shows at once, and so does an edit by another process', async () => {
  const editor = await signIn('editor')
  const { intro } = (await editor.get('/api/globals/about')).json
  onTestFinished(() => editor.post('/api/globals/about', { intro }))
  const [first, second] = [unique(), unique()]
  await page('/about')
  await editor.post('/api/globals/about', { intro: first })
  expect(await page('/about')).toContain(first)

  const mongo = await MongoClient.connect(site.databaseUrl)
  onTestFinished(() => mongo.close())
  await mongo
    .db()
    .collection('globals')
    .updateOne({ globalType: 'about' }, { $set: { intro: second } })
  await expect.poll(() => page('/about'), { timeout: 10_000 }).toContain(second)
})

test('a sample policy is labelled, unless the whole text already is', async () => {
  const labelled = /Sample (<!-- -->)?policy/
  expect(await page('/faq')).toMatch(labelled)
  expect(await page('/terms')).not.toMatch(labelled)
})

test('a short legal page has the title that the editor gave it', async () => {
  expect(await page('/legal/terms')).toContain('<title>Terms of Service in Brief · ')
})

test('a page that is asked for again and again keeps its headers, and still shows an edit at once', async () => {
  const editor = await signIn('editor')
  const { intro } = (await editor.get('/api/globals/about')).json
  onTestFinished(() => editor.post('/api/globals/about', { intro }))
  const ask = (headers = {}) => guest.send('GET', '/about', undefined, headers)
  await expect.poll(async () => (await ask()).headers.get('x-nextjs-cache')).toBe('HIT')
  const lasting = ({ headers }) =>
    [...headers].filter(([name]) => !/^(date|content-(le|en|ty))/.test(name))

  const plain = await ask({ 'Accept-Encoding': 'identity' })
  for (const encoding of ['gzip', 'br']) {
    const packed = await ask({ 'Accept-Encoding': encoding })
    expect(packed.headers.get('content-encoding')).toBe(encoding)
    expect([packed.text, lasting(packed)]).toEqual([plain.text, lasting(plain)])
  }
  const copy = { 'If-None-Match': plain.headers.get('etag') }
  const unchanged = await ask(copy)
  expect([unchanged.status, lasting(unchanged)]).toEqual([304, lasting(plain)])

  const navigate = () => guest.send('GET', '/about?_rsc=a', undefined, { RSC: '1' })
  expect((await navigate()).headers.get('content-type')).toBe('text/x-component')
  const edited = unique()
  await editor.post('/api/globals/about', { intro: edited })
  for (const { text } of await Promise.all([ask(copy), navigate()])) expect(text).toContain(edited)
})

test('one visitor’s query is not in the page that the next one gets', async () => {
  const editor = await signIn('editor')
  await editor.post('/api/globals/about', {})
  const click = unique()
  expect(await page(`/about?gclid=${click}`)).not.toContain(click)
  expect(await page('/about')).not.toContain(click)
})

test('unknown paths share one cached 404, which names none of them', async () => {
  const ask = async (name = unique()) => {
    const { status, headers, text } = await guest.get(`/${name}?${name}`)
    return [status, headers.get('x-nextjs-cache'), /x-[0-9a-f]{10}/.test(text)]
  }
  await expect.poll(ask, { timeout: 10_000 }).toEqual([404, 'HIT', false])
  expect(await ask(`_next/static/${unique()}.js`)).toEqual([404, 'HIT', false])
  for (const path of ['/sw.js', '/robots.txt', '/favicon.ico', '/checkout', '/admin/login'])
    expect([path, (await guest.get(path)).status]).toEqual([path, 200])
})

test('a sample tour has its cover’s focus, its largest group and its chapters in order', async () => {
  const html = (await page('/stefano-tour')).replace(/<script.*?<\/script>/gs, '')
  expect(html).toContain('object-position:50% 32%')
  const chapters =
    /Max 8 people|s (In|Ex)cluded|>Itinerary<\/h2|A booking fee of €700 per person|If you cancel|Tour Fully Booked|Interested in this/g
  expect(html.match(chapters)).toEqual([
    'Max 8 people',
    '>Itinerary</h2',
    's Included',
    's Excluded',
    'A booking fee of €700 per person',
    'If you cancel',
    'Tour Fully Booked',
    'Interested in this',
  ])
})

test('the shared 404 is whole in the HTML, and a 404 from its first rendering on', async () => {
  await (await signIn('editor')).post('/api/globals/about', {})
  const { status, text } = await guest.get(NO_SUCH_PAGE)
  expect([status, /<h1[^>]*>(.*?)</.exec(text)?.[1]]).toEqual([404, 'Page Not Found'])
  await expect.poll(() => page(`/${unique()}`), { timeout: 10_000 }).toContain('>Return Home</a>')
})

test('a script is the same in Brotli as in gzip, and is kept as long', async () => {
  const [path] = (await page('/')).match(/\/_next\/static\/chunks\/[^"]+\.js/)
  const get = async (encoding) => {
    const { text, headers } = await guest.send('GET', path, undefined, {
      'Accept-Encoding': encoding,
    })
    expect(headers.get('content-encoding')).toBe(encoding)
    const names = ['content-type', 'cache-control', 'x-content-type-options', 'vary']
    return [text, ...names.map((name) => headers.get(name))]
  }
  expect(await get('br')).toEqual(await get('gzip'))
})
