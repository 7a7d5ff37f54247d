import { afterAll, expect, test } from 'vitest'
import { owner, unique, visitor } from '../support/api'
import { createTour, unpublishTestTours } from '../support/records'
import { linkTo, paragraph, richText } from '../support/rich-text'
import { site } from '../support/site'

const api = await owner()
const withLinks = (...urls) =>
  richText(paragraph(...urls.map((url) => linkTo(url, 'the visa page'))))
const TYPED = ['www.example.org/visa', ' my-site.example ', 'name@example.org']
const TARGETS = [
  'https://www.example.org/visa',
  'https://my-site.example',
  'mailto:name@example.org',
]

afterAll(unpublishTestTours)

test('links work on the page as people type them, and Word’s bookmarks leave their words', async () => {
  const { slug } = await createTour({ story: withLinks(...TYPED, '', '#_ftn1') })
  const links = TARGETS.map((href) => `<a href="${href}">the visa page</a>`).join('')
  const page = (await visitor().get(`/${slug}`)).text.replaceAll('<!-- -->', '')
  expect(page).toContain(`<p>${links}the visa pagethe visa page</p>`)
})

test('they work in a mail too, which has no place for a link within a page', async () => {
  const { id } = await api.create('announcements', {
    subject: unique(),
    body: withLinks(...TYPED, '/faq'),
  })
  const { text } = await api.get(`/api/announcements/${id}/preview`)
  for (const href of [...TARGETS, `${site.url}/faq`])
    expect(text.replaceAll('\\"', '"')).toContain(`href="${href}"`)
  const { json } = await api.patch(`/api/announcements/${id}`, { body: withLinks('#book') })
  expect(json.fields.body).toContain('must include the page')
  await api.delete(`/api/announcements/${id}`)
})

test.each(['javascript:alert(1)', 'file:///C:/visa.docx', 'https://', 'visa'])(
  'a link to %j is refused by its words, in every editor',
  async (url) => {
    const text = withLinks(url)
    const [terms] = await api.find('legal-pages', { path: '/terms' })
    for (const { status, json } of [
      await api.post('/api/tours', {
        title: `Test ${unique()}`,
        story: text,
        _status: 'published',
      }),
      await api.post('/api/faqs', { question: 'A visa?', answer: text }),
      await api.post('/api/announcements', { subject: 'Visas', body: text }),
      await api.post('/api/globals/about', { story: text }),
      await api.patch(`/api/legal-pages/${terms.id}`, {
        sections: [{ heading: 'Visas', body: text }],
      }),
    ]) {
      expect(status).toBe(400)
      expect(Object.values(json.fields).join()).toContain(
        'The link on “the visa page” leads nowhere',
      )
    }
  },
)

test('a title in another script is published at its Latin spelling', async () => {
  const ending = unique()
  const { slug } = await createTour({ title: `Test თბილისი ${ending}`, slug: '' })
  expect(slug).toBe(`test-tbilisi-${ending}`)
  expect((await visitor().get(`/${slug}`)).status).toBe(200)
})
