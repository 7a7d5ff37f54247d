import { beforeEach, expect, test } from 'vitest'
import { countMissing } from '@/features/catalog/missing-addresses/tally'
import { addressOf } from '@/features/catalog/redirects/address'
import { destinationOf } from '@/features/catalog/redirects/follow'
import { readAddressBook } from '@/features/catalog/redirects/store'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import { unique } from '../../../support/api'
import { answer, asOwner, shop } from '../../../support/shop'
import { newTour } from '../../../support/shop-content'

const add = (from: string, to: unknown) =>
  asOwner('POST', '/redirects', typeof to === 'string' ? { from, to } : { from, page: to })

const leadsTo = async (url: string) =>
  destinationOf(await readAddressBook(shop.payload), addressOf(url))?.location

async function importList(text: string, preview = false) {
  const form = new FormData()
  form.set('file', new File([text], 'list.csv'))
  const headers = { Authorization: `JWT ${shop.ownerToken}` }
  return (await answer('POST', `/api/redirects/import?preview=${preview}`, form, headers)).json()
}

const stored = (name: string) => shop.payload.db.connection.collection(name)
const missing = async () => (await asOwner('GET', '/missing-addresses')).json
const ask = (url: string, referrer?: string) => countMissing(addressOf(url), referrer)

export function redirects() {
  beforeEach(async () => {
    for (const name of ['redirects', 'missing-addresses']) await stored(name).deleteMany({})
    raiseContentVersion()
  })

  test('a redirect is tidied, can be edited, and exists once in any spelling', async () => {
    const { doc } = (await add('https://old.example/Trips.HTML/', 'http://old.example/tours')).json
    expect(doc).toMatchObject({ from: '/trips.html', to: '/tours', isTemporary: false })
    expect((await add('/TRIPS.html', '/about')).json.fields.from).toContain('already a redirect')
    await asOwner('PATCH', `/redirects/${doc.id}`, { to: '/faq', key: '/other' })
    expect([await leadsTo('/trips.html'), await leadsTo('/other')]).toEqual(['/faq', undefined])
  })

  test('a redirect to a record follows it, and stops when it is unlisted', async () => {
    const [first, second] = [unique(), `tours/${unique()}`]
    const tour = await newTour({ slug: first })
    const page = { relationTo: 'tours', value: tour.split('/')[2] }
    await add('/old', page)
    await asOwner('PATCH', tour, { slug: second })
    expect([await leadsTo('/old'), await leadsTo(`/${first}`)]).toEqual([
      `/${second}`,
      `/${second}`,
    ])
    await asOwner('PATCH', tour, { unlisted: true })
    expect([await leadsTo('/old'), await leadsTo(`/${first}`)]).toEqual([undefined, undefined])
    expect((await add('/older', page)).json.fields.page).toContain('unlisted')
  })

  test('a page that is published at an old address wins over its redirect', async () => {
    const slug = unique()
    await add(`/${slug}`, '/tours')
    await newTour({ slug })
    expect(await leadsTo(`/${slug}`)).toBeUndefined()
  })

  test('of two redirects that would form a loop and are saved at once, one is refused', async () => {
    for (const at of [1, 2, 3, 4]) {
      const answers = await Promise.all([add(`/a${at}`, `/b${at}`), add(`/b${at}`, `/a${at}`)])
      expect(answers.map(({ status }) => status).sort()).toEqual([201, 400])
    }
  })

  test('a list is previewed, stored with reasons for the rest, and changes nothing twice', async () => {
    await add('/a', '/b')
    const list = '/b,/a\n/a,/tours\n/c,/d\n/d,/c\n/about,/faq\n/e\n/A/,/faq'
    const preview = await importList(list, true)
    expect(await leadsTo('/a')).toBe('/b')
    expect(await importList(list)).toEqual(preview)
    expect(preview).toMatchObject({ added: 2, updated: 1, unchanged: 0 })
    expect(preview.skipped).toEqual(
      [
        [4, 'circle'],
        [5, 'has a page'],
        [6, 'stands alone'],
        [7, 'Row 2 already'],
      ].map(([row, words]) => ({ row, reason: expect.stringContaining(words) })),
    )
    expect(await leadsTo('/b')).toBe('/tours')
    const before = await stored('redirects').find().toArray()
    expect(await importList(list)).toMatchObject({ added: 0, updated: 0, unchanged: 3 })
    expect(await stored('redirects').find().toArray()).toEqual(before)
  })

  test('a missing address is listed until it is redirected or dismissed', async () => {
    ask('/About-Us.html?token=secret', 'https://www.blog.example/post?mail=ana@example.org')
    for (const url of ['/about-us.html', '/junk', '/.env']) ask(url)
    expect((await missing()).addresses).toMatchObject([
      { path: '/about-us.html', count: 2, site: 'blog.example', suggestion: '/about' },
      { path: '/junk', count: 1 },
    ])
    expect(JSON.stringify(await stored('missing-addresses').findOne())).not.toMatch(/secret|ana@/)
    await add('/about-us.html', '/about')
    raiseContentVersion()
    await asOwner('POST', '/missing-addresses/dismiss', { path: '/junk' })
    ask('/junk')
    expect((await missing()).addresses).toEqual([])
  })

  test('a flood takes one write, fills 500 places, and pushes out no real address', async () => {
    ask('/stored')
    await missing()
    for (const url of ['/stored', '/fresh', '/fresh', '/fresh']) ask(url)
    for (let at = 0; at < 30_000; at++) ask(`/flood-${at}`)
    const { addresses, total } = await missing()
    expect([total, addresses[0].path, addresses[1].path]).toEqual([500, '/fresh', '/stored'])
    expect(await stored('missing-addresses').find().toArray()).toMatchObject([{ revision: 2 }])
  })
}
