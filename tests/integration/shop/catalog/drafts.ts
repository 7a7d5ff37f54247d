import { expect, onTestFinished, test } from 'vitest'
import { informationForm } from '@/features/catalog/content/information-form'
import { publishedLegalPage } from '@/features/catalog/content/legal-pages'
import { listOwnLegalLinks } from '@/features/platform/page-registry/legal-paths'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { paragraph, richText, words } from '../../../support/rich-text'
import { asOwner, call, shop } from '../../../support/shop'
import { newPhoto, newTour } from '../../../support/shop-content'

const SECRET = 'Half-written'
const answer = richText(paragraph(words('Yes.')))

async function add(collection: 'faqs' | 'legal-pages', fields: object, query = '') {
  const usual = { question: 'May I?', answer, title: 'Terms', lastUpdated: '2026-01-01' }
  const { id } = (await asOwner('POST', `/${collection}${query}`, { ...usual, ...fields })).json.doc
  onTestFinished(async () => void (await shop.payload.delete({ collection, id })))
  return `/${collection}/${id}`
}

async function aboutPage() {
  const data = { heading: 'Old', intro: 'Old', heroImage: null, _status: 'published' }
  await asOwner('POST', '/globals/about', data)
  onTestFinished(async () => void (await asOwner('POST', '/globals/about', data)))
  return '/globals/about'
}

const save = (path: string, data: object, query = '') =>
  asOwner(path.startsWith('/globals') ? 'POST' : 'PATCH', path + query, data)
const saveDraft = (path: string, data: object) =>
  save(path, { ...data, _status: 'draft' }, '?draft=true')
const live = async (path: string) => (await call('GET', `${path}?depth=0`)).json
const newest = async (path: string) => (await asOwner('GET', `${path}?draft=true&depth=0`)).json

/** Each makes published content, and names two of its text fields. */
const kinds = [
  ['a fixed page', aboutPage, 'heading', 'intro'],
  ['a legal page', () => add('legal-pages', { path: '/terms' }), 'title', 'intro'],
] as const

export function drafts() {
  test.each(kinds)(
    'a program’s save of %s goes live without a colleague’s draft, which stays',
    async (_, make, one, other) => {
      const path = await make()
      const before = await live(path)
      await saveDraft(path, { [one]: SECRET })
      for (const query of ['', '?draft=true', `?draft=true&select[${one}]=true`, '/versions'])
        expect((await call('GET', path + query)).text).not.toContain(SECRET)

      await save(path, { [other]: 'By a program' })
      expect(await live(path)).toMatchObject({ [one]: before[one], [other]: 'By a program' })
      expect(await newest(path)).toMatchObject({ [one]: SECRET, [other]: 'By a program' })
      await save(path, { _status: 'published' })
      expect(await live(path)).toMatchObject({ [one]: SECRET, [other]: 'By a program' })
    },
  )

  test.each(kinds)(
    'a program that reads %s, changes it and sends it all back leaves the draft waiting',
    async (_, make, one, other) => {
      const path = await make()
      await saveDraft(path, { [one]: SECRET })
      const before = await live(path)
      await save(path, { ...before, [other]: 'By a program' })
      expect(await live(path)).toMatchObject({ [one]: before[one], [other]: 'By a program' })
      expect(await newest(path)).toMatchObject({ [one]: SECRET, [other]: 'By a program' })
    },
  )

  test.each([
    ['its form', (tour: string) => `${tour}?unpublishAllLocales=true`],
    ['a program', (tour: string) => tour],
    ['the list', (tour: string) => `/tours?where[id][equals]=${tour.split('/')[2]}`],
  ])('a tour that %s unpublishes keeps its draft, away from travellers', async (_, pathOf) => {
    const tour = await newTour({ summary: 'Booked' })
    await saveDraft(tour, { summary: SECRET })
    expect((await save(pathOf(tour), { _status: 'draft' })).status).toBe(200)
    expect((await call('GET', tour)).status).toBe(404)
    expect((await asOwner('GET', tour)).json.summary).toBe('Booked')
    expect((await newest(tour)).summary).toBe(SECRET)
    await save(tour, { _status: 'published' })
    expect((await live(tour)).summary).toBe(SECRET)
  })

  test.each(['', '?draft=true'])(
    'restoring a fixed page (%s) keeps nothing that was added later',
    async (query) => {
      const photo = await newPhoto()
      const page = await aboutPage()
      const { updatedAt, ...first } = await live(page)
      const [version] = (await asOwner('GET', `${page}/versions?sort=-updatedAt`)).json.docs
      const later = await save(page, {
        heroImage: photo.id,
        story: answer,
        approach: { principles: [{ title: SECRET, text: SECRET }] },
        closing: { text: SECRET },
      })
      expect(later.text).toContain(SECRET)
      await asOwner('POST', `${page}/versions/${version.id}${query}`)
      if (query) await save(page, { _status: 'published' })
      const filled = (record: object) =>
        JSON.parse(JSON.stringify(record), (_, value) => value ?? undefined)
      expect(filled({ ...(await live(page)), updatedAt: null })).toEqual(filled(first))
    },
  )

  test.each(kinds)('%s reverts exactly, and cannot be unpublished', async (_, make, one, other) => {
    const path = await make()
    const { updatedAt, ...before } = await live(path)
    await saveDraft(path, { [one]: SECRET, [other]: SECRET })
    expect((await save(path, { _status: 'draft' })).status).toBe(409)
    await save(path, await live(path))
    expect(await newest(path)).toMatchObject(before)
    expect(JSON.stringify(await live(path))).not.toContain(SECRET)
  })

  test.each(kinds)(
    'a form of %s publishes no draft that it has not shown',
    async (_, make, one, other) => {
      const path = await make()
      const form = async (opened, _status: string, query?: string) =>
        save(path, { ...opened, [other]: 'Mine', _status, _base: JSON.stringify(opened) }, query)
      const opened = await newest(path)
      await saveDraft(path, { [one]: SECRET })
      expect((await form(opened, 'published')).status).toBe(409)
      await form(opened, 'draft', '?draft=true')
      expect((await form(await newest(path), 'published')).status).toBe(200)
      expect(await live(path)).toMatchObject({ [one]: SECRET, [other]: 'Mine' })
    },
  )

  test('a bulk edit publishes neither a new question nor a changed one', async () => {
    const [changed, fresh] = [await add('faqs', {}), await add('faqs', {}, '?draft=true')]
    for (const path of [changed, fresh]) await saveDraft(path, { question: SECRET })
    await asOwner('PATCH', '/faqs?where[position][equals]=100', { position: 7 })
    await save(fresh, { position: 7 })
    expect((await live('/faqs')).docs).toMatchObject([{ question: 'May I?', position: 7 }])
    expect((await call('GET', '/faqs?draft=true')).text).not.toContain(SECRET)
    for (const path of [changed, fresh])
      expect(await newest(path)).toMatchObject({ question: SECRET, position: 7 })
  })

  test('a restored draft of a fixed page stays a draft, and its photo stays private and in use', async () => {
    const photo = await newPhoto()
    const page = await aboutPage()
    await saveDraft(page, { heading: SECRET, heroImage: photo.id })
    const [version] = (await asOwner('GET', `${page}/versions?sort=-updatedAt`)).json.docs
    await save(page, await live(page))
    await asOwner('POST', `${page}/versions/${version.id}?draft=false`)
    expect([(await live(page)).heading, (await newest(page)).heading]).toEqual(['Old', SECRET])
    expect((await call('GET', `/gallery-images/${photo.id}`)).status).toBe(404)
    expect((await asOwner('DELETE', `/gallery-images/${photo.id}`)).status).toBe(409)
  })

  test('legal texts that were never published count for nothing', async () => {
    for (const path of ['/terms', '/legal/package-travel', '/legal/imprint'])
      await add('legal-pages', { path }, '?draft=true')
    const { payload } = shop
    expect(await publishedLegalPage(payload, '/terms')).toBeUndefined()
    expect(
      await informationForm(payload, await payload.findGlobal({ slug: 'site' })),
    ).toBeUndefined()
    expect(await listOwnLegalLinks(payload)).toEqual([])
    const inSitemap = (await listPages(payload)).filter((page) => page.inSitemap)
    expect(JSON.stringify(inSitemap)).not.toMatch(/terms|legal/)
    expect((await asOwner('GET', '/launch-checklist')).text).toContain('Unpublished legal text')
  })

  test('an own legal page lands under /legal/, once, and its old address redirects', async () => {
    const page = await add('legal-pages', { title: 'Cookie Policy' })
    expect((await live(page)).path).toBe('/legal/cookie-policy')
    await save(page, { path: ' Cookies ' })
    expect(await listOwnLegalLinks(shop.payload)).toEqual([
      { title: 'Cookie Policy', path: '/legal/cookies' },
    ])
    expect((await listPages(shop.payload)).filter(({ path }) => /cookie/.test(path))).toMatchObject(
      [
        { path: '/legal/cookies', inSitemap: true },
        { path: '/legal/cookie-policy', isOldPath: true },
      ],
    )
    const second = await asOwner('POST', '/legal-pages?draft=true', { path: '/legal/cookies' })
    expect(second.json.message).toContain('“Cookie Policy” already has this address')
    const tour = { title: 'Tour', slug: 'legal/cookies', _status: 'published' }
    expect((await asOwner('POST', '/tours', tour)).text).toContain('are for legal pages')
  })
}
