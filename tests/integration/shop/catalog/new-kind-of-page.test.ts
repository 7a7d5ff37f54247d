import { expect, test, vi } from 'vitest'
import { slugProblem } from '@/features/catalog/content/slug-rules'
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
  return { Faqs: { ...Faqs, defaultSort: 'title', fields } }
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

test('the prefix is reserved, and below it each address is used once', async () => {
  expect(slugProblem('answers')).toContain('The site itself uses /answers')
  expect((await add({ title: 'About' })).json.doc.slug).toBe('about')
  const { status, text } = await add({ title: 'Other', slug: 'about' })
  expect([status, text]).toEqual([400, expect.stringContaining('The question “About” already has')])
})

test('a photo that such a page shows cannot be deleted', async () => {
  const data = { filename: `${unique()}.jpg`, alt: 'A border post' }
  const photo = await shop.payload.db.create({ collection: 'gallery-images', data })
  await add({ title: 'Crossing', cover: photo.id })
  const { status, json } = await asOwner('DELETE', `/gallery-images/${photo.id}`)
  expect([status, json.message]).toEqual([409, expect.stringContaining('the question “Crossing”')])
})
