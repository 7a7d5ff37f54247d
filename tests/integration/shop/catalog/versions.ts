import { expect, onTestFinished, test } from 'vitest'
import { linkTo, paragraph, richText, words } from '../../../support/rich-text'
import { asOwner, call, shop } from '../../../support/shop'
import { newPhoto, newTour, saveDraft } from '../../../support/shop-content'

const story = (link: object) =>
  richText(
    paragraph({ ...linkTo('/faq', 'Ask'), id: 'link', fields: { linkType: 'custom', ...link } }),
  )
const text = richText(paragraph(words('Added later')))
const day = { id: 'a'.repeat(24), title: 'Arrival' }

/** A record's content, in which an emptied field and one that was never filled are the same. */
async function contentOf(path: string, query = '') {
  const { updatedAt, _status, ...record } = (await asOwner('GET', `${path}?depth=0${query}`)).json
  const isEmpty = (value) => value === null || value.length === 0
  return JSON.parse(JSON.stringify(record), (_, value) => (isEmpty(value) ? undefined : value))
}

const newestVersion = async (list: string, query = '') =>
  `${list}/versions/${(await asOwner('GET', `${list}/versions?sort=-updatedAt${query}`)).json.docs[0].id}`

/** A published tour with little in it, and a draft that adds something at every depth. */
async function tourWithDraft() {
  const photo = await newPhoto()
  const tour = await newTour({ itinerary: [day], story: story({ url: '/faq' }) })
  const first = await contentOf(tour)
  const version = await newestVersion('/tours', `&where[parent][equals]=${first.id}`)
  const { status } = await saveDraft(tour, {
    summary: 'Added later',
    heroImage: photo.id,
    gallery: [photo.id],
    logistics: text,
    story: story({ url: '/faq', newTab: true }),
    itinerary: [{ ...day, description: text, latitude: 42 }],
    facts: [{ label: 'Added', value: 'later' }],
    stay: { nightsBefore: 1 },
    photographer: { name: 'Added later', biography: text },
    meta: { title: 'Added later', image: photo.id },
  })
  expect(status).toBe(200)
  return { tour, first, version }
}

const publish = (tour: string) => asOwner('PATCH', tour, { _status: 'published' })

export function versions() {
  test('an autosave replaces its own form’s last one, and never a colleague’s', async () => {
    const tour = await newTour()
    const opened = (await asOwner('GET', tour)).json
    const autosave = async ({ updatedAt }, summary: string) =>
      (await asOwner('PATCH', `${tour}?draft=true&autosave=true`, { updatedAt, summary })).json.doc
    await autosave(await autosave(opened, 'Thei'), 'Theirs')
    await autosave(opened, 'Mine')
    const { docs } = (await asOwner('GET', `/tours/versions?where[parent][equals]=${opened.id}`))
      .json
    expect(docs.flatMap(({ version }) => version.summary ?? [])).toEqual(['Mine', 'Theirs'])
  })

  test('reverting to the published tour keeps nothing of the draft', async () => {
    const { tour, first } = await tourWithDraft()
    const published = (await asOwner('GET', `${tour}?depth=0`)).json
    expect((await asOwner('PATCH', tour, published)).status).toBe(200)
    expect(await contentOf(tour)).toEqual(first)
    expect(await contentOf(tour, '&draft=true')).toEqual(first)
  })

  test('a change to one field of the published tour keeps its others', async () => {
    const tour = await newTour({ summary: 'Kept', stay: { nightsBefore: 1 } })
    const { updatedAt } = (await asOwner('GET', tour)).json
    const { json } = await asOwner('PATCH', tour, { updatedAt, stay: { nightsAfter: 2 } })
    expect(json.doc).toMatchObject({
      summary: 'Kept',
      stay: { nightsBefore: 1, nightsAfter: 2 },
      _status: 'published',
    })
  })

  test('restoring a published version gives visitors exactly that version', async () => {
    const { tour, first, version } = await tourWithDraft()
    await publish(tour)
    expect((await asOwner('POST', version)).json.message).toContain('Restored and published')
    expect(await contentOf(tour)).toEqual(first)
    expect(await contentOf(tour, '&draft=true')).toEqual(first)
  })

  test('a version that is restored as a draft is still exact once it is published', async () => {
    const { tour, first, version } = await tourWithDraft()
    await publish(tour)
    await asOwner('POST', `${version}?draft=true`)
    expect((await call('GET', tour)).json.summary).toBe('Added later')
    await publish(tour)
    expect(await contentOf(tour)).toEqual(first)
  })

  test('an unpublished tour stays off the site, and the answer says so', async () => {
    const { tour, first, version } = await tourWithDraft()
    await asOwner('PATCH', tour, { _status: 'draft' })
    const { json } = await asOwner('POST', `${version}?draft=false`)
    expect(json.message).toContain('stays off the site')
    expect((await call('GET', tour)).status).toBe(404)
    expect(await contentOf(tour, '&draft=true')).toEqual(first)
  })

  test.each([
    ['home', { intro: 'Added later', about: { text } }],
    ['about', { intro: 'Added later', story: text }],
    ['contact-page', { replyNote: 'Added later' }],
    ['tours-page', { intro: 'Added later', tailored: { text: 'Added later' } }],
  ])('restoring the page %s gives exactly that version', async (slug, added) => {
    const page = `/globals/${slug}`
    await asOwner('POST', page, { heading: 'First' })
    const first = await contentOf(page)
    const version = await newestVersion(page)
    await asOwner('POST', page, added)
    expect((await call('POST', version)).status).toBe(401)
    expect((await call('GET', page)).json).toMatchObject(added)
    expect((await asOwner('POST', version)).status).toBe(200)
    expect(await contentOf(page)).toEqual(first)
  })

  test('restoring a legal page gives exactly that text, and leaves the terms where they are', async () => {
    const terms = { title: 'Terms', lastUpdated: '2026-01-01', path: '/legal/terms' }
    const { id } = (await asOwner('POST', '/legal-pages', terms)).json.doc
    onTestFinished(async () => void (await shop.payload.delete({ collection: 'legal-pages', id })))
    const page = `/legal-pages/${id}`
    const first = await contentOf(page)
    const version = await newestVersion('/legal-pages')
    const sections = [{ heading: 'Added later', body: text }]
    await asOwner('PATCH', page, { intro: 'Added later', sections, path: '/terms' })
    expect((await asOwner('POST', version)).status).toBe(200)
    expect(await contentOf(page)).toEqual({
      ...first,
      path: '/terms',
      publishedPaths: ['/legal/terms', '/terms'],
    })
  })
}
