import { expect, test, vi } from 'vitest'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { findRecordAt } from '@/features/platform/page-registry/records'
import { unique } from '../../../support/api'
import { asOwner, openShop, shop } from '../../../support/shop'

// The FAQ's collection stands in for a new one without drafts, whose records have pages.
vi.mock('@/features/platform/page-registry/registry', async (original) => {
  const registry = await original()
  return { ...registry, recordPages: { ...registry.recordPages, faqs: { prefix: '/answers/' } } }
})

vi.mock('../../../../collections/faqs', async (original) => {
  const { Faqs } = await original()
  const { pictureField } = await import('@/features/catalog/content/fields')
  const { slugFields } = await import('@/features/catalog/content/slug-fields')
  const fields = [
    { name: 'title', type: 'text' },
    { name: 'question', type: 'text' },
    pictureField('cover', 'Cover', ''),
    ...slugFields('faqs' as never),
  ]
  return { Faqs: { ...Faqs, versions: false, defaultSort: 'title', fields } }
})

openShop()

const add = (data) => asOwner('POST', '/faqs', data)

test('a record gets its address from its title, and the old one redirects', async () => {
  const { id } = (await add({ title: 'Visas & Borders' })).json.doc
  const { slug } = (await asOwner('PATCH', `/faqs/${id}`, { title: 'Entry' })).json.doc
  expect(slug).toMatch(/^visas-.*borders$/)
  await asOwner('PATCH', `/faqs/${id}`, { slug: 'Entry Rules' })

  const pages = (await listPages(shop.payload)).filter(({ record }) => record?.id === id)
  expect(pages).toMatchObject([
    { path: '/answers/entry-rules', inSitemap: true },
    { path: `/answers/${slug}`, isOldPath: true },
  ])
  expect(await findRecordAt(shop.payload, 'faqs' as never, `/answers/${slug}`)).toMatchObject({
    path: '/answers/entry-rules',
  })
})

test('below the prefix each address is used once', async () => {
  expect((await add({ title: 'About' })).json.doc.slug).toBe('about')
  const { status, text } = await add({ title: 'Other', slug: 'about' })
  expect([status, text]).toEqual([400, expect.stringContaining('The question “About” already has')])
})

const publishTour = (slug) =>
  asOwner('POST', '/tours', { title: 'Balkans', slug, _status: 'published' })

test('an address belongs to one record, whatever its collection', async () => {
  await add({ title: 'Money', slug: 'money/cards' })
  const { status, json } = await publishTour('answers/money/cards')
  expect([status, json.fields.slug]).toEqual([400, expect.stringContaining('The question “Money”')])
})

test('a draft does not keep another collection’s record from an address', async () => {
  await asOwner('POST', '/tours?draft=true', { title: 'Idea', slug: 'answers/idea' })
  expect((await add({ title: 'Idea' })).status).toBe(201)
})

test('of two records that are published at one address at once, one is refused', async () => {
  for (const slug of [unique(), unique(), unique(), unique()]) {
    const answers = await Promise.all([add({ title: 'A', slug }), publishTour(`answers/${slug}`)])
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 400])
  }
})

test('a page wins over the old address of a record in another collection', async () => {
  const tour = (await publishTour('answers/taken')).json.doc
  await asOwner('PATCH', `/tours/${tour.id}`, { slug: 'tours/moved-on' })
  const { id } = (await add({ title: 'Taken' })).json.doc
  const pages = (await listPages(shop.payload)).filter(({ path }) => path === '/answers/taken')
  expect(pages).toMatchObject([{ record: { id }, inSitemap: true }])
})

test('a photo that such a page shows cannot be deleted', async () => {
  const data = { filename: `${unique()}.jpg`, alt: 'A border post' }
  const photo = await shop.payload.db.create({ collection: 'gallery-images', data })
  await add({ title: 'Crossing', cover: photo.id })
  const { status, json } = await asOwner('DELETE', `/gallery-images/${photo.id}`)
  expect([status, json.message]).toEqual([409, expect.stringContaining('the question “Crossing”')])
})
