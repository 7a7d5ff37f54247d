import { prerender } from 'react-dom/static'
import { expect, test, vi } from 'vitest'
import { findPage } from '@/features/site/pages/find-page'
import { findPreview } from '@/features/site/pages/find-preview'
import type { Page } from '@/features/catalog/content/page'
import { blocksField } from '@/features/site/blocks/blocks-field'
import { unique } from '../../../support/api'
import { heading, linkToRecord, paragraph, richText, words } from '../../../support/rich-text'
import { asOwner, call, newDeparture, openShop, shop } from '../../../support/shop'
import { newPhoto } from '../../../support/shop-content'

// These pages are rendered without Next, so their links have no router.
vi.mock('next/navigation', async (original) => ({ ...(await original()), useRouter: () => ({}) }))

const loadSite = () => shop.payload.findGlobal({ slug: 'site' })

async function htmlOf(page: unknown) {
  const { prelude } = await prerender((page as Page).body)
  return (await new Response(prelude).text()).replace(/<style.*?<\/style>/gs, '')
}

const htmlAt = async (path: string) => htmlOf(await findPage(shop.payload, await loadSite(), path))

const kindsIn = (html: string) => [...html.matchAll(/data-block="(\w+)"/g)].map(([, kind]) => kind)

async function publish(collection: string, fields = {}) {
  const data = { title: unique('Title'), _status: 'published', ...fields }
  const { status, json, text } = await asOwner('POST', `/${collection}`, data)
  if (status !== 201) throw new Error(text)
  return json.doc
}

openShop()

test('a title, a slug and a status are enough, and a stranger sees no draft', async () => {
  const slug = `guides/${unique()}`
  const { id } = await publish('pages', { title: 'Packing <b>', slug })
  await asOwner('PATCH', `/pages/${id}?draft=true`, { title: 'Secret', _status: 'draft' })
  expect(await htmlAt(`/${slug}`)).toContain('<h1>Packing &lt;b&gt;</h1>')
  expect((await call('GET', `/pages/${id}?draft=true`)).text).not.toContain('Secret')
  await asOwner('PATCH', `/pages/${id}`, { _status: 'draft' })
  expect(await findPage(shop.payload, await loadSite(), `/${slug}`)).toBeUndefined()
  expect((await call('GET', `/pages/${id}`)).status).toBe(404)
})

test('a draft with every block and no field filled in can be previewed', async () => {
  const rows = { people: [{}], places: [{}], buttons: [{}] }
  const blocks = blocksField().blocks.map(({ slug }) => ({ blockType: slug, ...rows }))
  const { id } = (await asOwner('POST', '/pages?draft=true', { blocks })).json.doc
  const headers = new Headers({ Authorization: `JWT ${shop.ownerToken}` })
  const { user } = await shop.payload.auth({ headers })
  const request = { payload: shop.payload, site: await loadSite(), user, id }
  const html = await htmlOf(await findPreview(request))
  // Whether there are dates or questions depends on the other tests.
  const kinds = kindsIn(html).filter((kind) => kind !== 'dates' && kind !== 'faq')
  expect(kinds).toEqual(['tours', 'inquiry', 'signup'])
  expect(html).not.toMatch(/<h\d[^>]*><\/h|<h3/)
})

test('a tour that is unlisted or unpublished shows through no block, link or button', async () => {
  const itinerary = [{ title: 'Day', placeName: 'Mestia', latitude: 43.04, longitude: 42.73 }]
  const tour = await publish('tours', { itinerary })
  await newDeparture({ tour: tour.id })
  const record = { relationTo: 'tours', value: tour.id }
  const page = await publish('pages', {
    blocks: [
      { blockType: 'tours', tours: [tour.id] },
      { blockType: 'dates', tour: tour.id },
      { blockType: 'map', tour: tour.id },
      {
        blockType: 'text',
        text: richText(paragraph(linkToRecord(record, 'our walk'))),
        buttons: [{ to: 'record', record }],
      },
    ],
  })
  const shown = await htmlAt(`/${page.slug}`)
  expect(kindsIn(shown)).toEqual(['tours', 'dates', 'map', 'text'])
  expect(shown).toContain(`<a href="/${tour.slug}">our walk</a>`)

  for (const change of [{ unlisted: true }, { unlisted: false, _status: 'draft' }]) {
    await asOwner('PATCH', `/tours/${tour.id}`, change)
    const html = await htmlAt(`/${page.slug}`)
    expect(kindsIn(html)).toEqual(['text'])
    expect(html).toContain('<p>our walk</p>')
    const { text } = await call('GET', `/pages/${page.id}?depth=2&draft=true`)
    for (const secret of [tour.slug, tour.title, 'Mestia'])
      expect(html + text).not.toContain(secret)
  }
})

test('a link follows its page to a new address, and keeps it from being deleted', async () => {
  const target = await publish('pages')
  const link = linkToRecord({ relationTo: 'pages', value: target.id }, 'see')
  const page = await publish('pages', {
    blocks: [{ blockType: 'text', text: richText(paragraph(link)) }],
  })
  const slug = unique('moved')
  await asOwner('PATCH', `/pages/${target.id}`, { slug })
  expect(await htmlAt(`/${page.slug}`)).toContain(`<a href="/${slug}">see</a>`)
  const { status, json } = await asOwner('DELETE', `/pages/${target.id}`)
  expect([status, json.message]).toEqual([409, expect.stringContaining(page.title)])
})

test('chosen questions come in their chosen order, without drafts', async () => {
  const answer = richText(paragraph(words('Yes.')))
  const ids = []
  for (const question of ['First?', 'Second?', 'Hidden?'])
    ids.push((await publish('faqs', { question, answer })).id)
  await asOwner('PATCH', `/faqs/${ids[2]}`, { _status: 'draft' })
  const page = await publish('pages', { blocks: [{ blockType: 'faq', questions: ids.reverse() }] })
  expect((await htmlAt(`/${page.slug}`)).match(/\w+\?(?=<)/g)).toEqual(['Second?', 'First?'])
})

test('a subheading skips no level, whether or not its block has a heading', async () => {
  const text = richText(heading('Boots'))
  const page = await publish('pages', {
    blocks: [
      { blockType: 'text', text },
      { blockType: 'text', heading: 'Kit', text },
    ],
  })
  expect((await htmlAt(`/${page.slug}`)).match(/<h\d/g)).toEqual(['<h1', '<h2', '<h2', '<h3'])
})

test('a photo in a published block is public, and cannot be deleted', async () => {
  const photo = await newPhoto()
  const blocks = [{ blockType: 'people', people: [{ name: 'A', picture: photo.id }] }]
  const page = await publish('pages', { blocks, _status: 'draft' })
  const read = async () => (await call('GET', `/gallery-images/${photo.id}`)).status
  expect(await read()).toBe(404)
  expect((await asOwner('DELETE', `/gallery-images/${photo.id}`)).status).toBe(409)
  await asOwner('PATCH', `/pages/${page.id}`, { _status: 'published' })
  expect(await read()).toBe(200)
  await asOwner('DELETE', `/pages/${page.id}`)
})

test('a link that is no video is refused beside its field', async () => {
  const blocks = [{ blockType: 'video', url: 'https://example.org/film' }]
  const { status, json } = await asOwner('POST', '/pages', {
    title: 'Film',
    _status: 'published',
    blocks,
  })
  expect([status, json.fields]).toEqual([
    400,
    { 'blocks.0.url': expect.stringContaining('YouTube or Vimeo') },
  ])
})

test('the home page can be made of blocks alone', async () => {
  const section = { isHidden: true, heading: 'Left out', text: 'Left out' }
  const { status } = await asOwner('POST', '/globals/home', {
    heading: 'High paths',
    blocks: [{ blockType: 'inquiry', heading: 'Ask' }],
    explore: { ...section, themes: [{ title: 'Left out' }] },
    tours: section,
    closing: section,
  })
  expect(status).toBe(200)
  const html = await htmlAt('/')
  expect(html.match(/(?<=<h\d>)[^<]+/g)).toEqual(['High paths', 'Ask'])
  expect(html).toContain('name="source" value="Home Page"')
  expect(html).not.toContain('Left out')
})
