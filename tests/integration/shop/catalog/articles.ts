import { afterEach, expect, test } from 'vitest'
import { articlesAboutTour, journalPath } from '@/features/catalog/journal/queries'
import { runSchedules } from '@/features/catalog/schedules/run-schedules'
import { findIndexAt } from '@/features/platform/page-registry/indexes'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { writeFeed } from '@/features/site/journal/feed'
import { now } from '@/lib/base/clock'
import { paragraph, richText, words } from '../../../support/rich-text'
import { asOwner, asStaff, call, DAY, passTime, records, shop } from '../../../support/shop'
import { stored } from '../../../support/visits'

async function add(path: string, data: object) {
  const { status, text, json } = await asOwner('POST', `/${path}`, data)
  expect(status, text).toBe(201)
  return json.doc
}

const publish = (data: object) => add('articles', { ...data, _status: 'published' })
const draft = (data: object) => add('articles?draft=true', { ...data, _status: 'draft' })
const change = (id: string, data: object) => asOwner('PATCH', `/articles/${id}`, data)
const saying = (text: string) => [{ blockType: 'text', text: richText(paragraph(words(text))) }]

const sitemap = async () =>
  (await listPages(shop.payload))
    .filter(({ path, inSitemap }) => inSitemap && path.startsWith('/journal'))
    .map(({ path }) => path)

export function articles() {
  afterEach(async () => {
    for (const slug of ['articles', 'tags', 'authors', 'announcements'] as const)
      await stored(slug).deleteMany({})
  })

  test('drafts make no journal, and give away neither their tags nor their authors', async () => {
    const tag = await add('tags', { name: 'Secret route' })
    const author = await add('authors', { name: 'New colleague' })
    await draft({ title: 'Soon', tags: [tag.id], authors: [author.id], tours: [shop.tour] })

    expect(await sitemap()).toEqual([])
    expect(await journalPath(shop.payload)).toBeUndefined()
    expect(await writeFeed(shop.payload)).toBeUndefined()
    expect(await articlesAboutTour(shop.payload, shop.tour)).toEqual([])
    for (const path of ['/articles?draft=true', '/tags', '/authors'])
      expect((await call('GET', path)).json.docs).toEqual([])
  })

  test('the journal and each tag are paged by path, newest first, and end', async () => {
    const [tag] = [await add('tags', { name: 'Béton brut' }), await add('tags', { name: 'Unused' })]
    const ids = []
    for (let number = 0; number < 11; number++) {
      ids.unshift((await publish({ title: `No ${number}`, tags: number ? [tag.id] : [] })).id)
      passTime(1000)
    }
    const at = (path: string) => findIndexAt(shop.payload, path)

    expect((await sitemap()).filter((path) => !path.includes('/no-'))).toEqual([
      '/journal',
      '/journal/page/2',
      '/journal/tag/beton-brut',
    ])
    expect([(await at('/journal')).ids, (await at('/journal/page/2')).ids]).toEqual([
      ids.slice(0, 10),
      ids.slice(10),
    ])
    expect((await at('/journal/page/1')).path).toBe('/journal')
    for (const end of ['page/3', 'page/0', 'page/02', 'tag/unused', 'tag/beton-brut/page/2'])
      expect(await at(`/journal/${end}`)).toBeUndefined()

    await asOwner('PATCH', `/tags/${tag.id}`, { name: 'Concrete' })
    expect((await at('/journal/tag/beton-brut')).path).toBe('/journal/tag/concrete')
    expect((await asOwner('POST', '/tags', { name: ' concrete' })).text).toContain('already exists')
    expect((await change(ids[0], { slug: 'page/2' })).text).toContain('The site itself uses')
  })

  test('a tour that was at /journal keeps its page, and the journal starts beside it', async () => {
    const move = (slug: string) => stored('tours').updateMany({}, { $set: { slug } })
    await move('journal')
    await publish({ title: 'First' })
    const start = await journalPath(shop.payload)
    const [atStart, atJournal] = await Promise.all(
      [start, '/journal'].map((path) => findIndexAt(shop.payload, path)),
    )
    await move('test-tour')
    expect([start, atStart.path, atJournal]).toEqual([
      '/journal/page/1',
      '/journal/page/1',
      undefined,
    ])
  })

  test('an article is dated when it is first published, and keeps that date', async () => {
    const { id } = await draft({ title: 'Slow' })
    const [unwritten] = (await asOwner('GET', `/articles/versions?where[parent][equals]=${id}`))
      .json.docs
    passTime(3 * DAY)
    const date = now().toISOString()
    expect((await change(id, { _status: 'published' })).json.doc.publishedAt).toBe(date)

    passTime(DAY)
    await change(id, { title: 'Slower', _status: 'published' })
    await asOwner('POST', `/articles/versions/${unwritten.id}`)
    expect((await change(id, { _status: 'published' })).json.doc).toMatchObject({
      title: 'Slow',
      publishedAt: date,
    })

    const publishedAt = new Date(now().getTime() + 2 * DAY).toISOString()
    const early = await change(id, { publishedAt, _status: 'published' })
    expect([early.status, early.json.message]).toEqual([400, expect.stringContaining('schedule')])
  })

  test('a scheduled article is dated when it comes out', async () => {
    const { id } = await draft({ title: 'Later' })
    const at = new Date(now().getTime() + 5 * DAY).toISOString()
    const set = await asOwner('POST', `/articles/${id}/schedule`, { action: 'publish', at })
    expect(set.status, set.text).toBe(200)
    passTime(5 * DAY)
    await runSchedules(shop.payload)
    expect(await records('articles')).toMatchObject([{ _status: 'published', publishedAt: at }])
  })

  test('the feed has whole links and inert text, and a moved article keeps its id', async () => {
    const author = await add('authors', { name: 'Ana & <Bo>' })
    const title = 'A <b>bold</b> ]]> move\u000b'
    const { id } = await publish({ title, slug: 'a', authors: [author.id], blocks: saying('Go.') })
    await change(id, { slug: 'b', _status: 'published' })
    await asOwner('PATCH', `/articles/${id}?draft=true`, { title: 'Unseen', _status: 'draft' })

    const feed = await writeFeed(shop.payload)
    expect(feed).toContain('<link href="http://localhost:3999/journal/b"/>')
    expect(feed).toContain(`feed.xml#${id}</id>`)
    expect(feed).toContain('<![CDATA[A &#60;b&#62;bold&#60;/b&#62; ]]&#62; move]]>')
    expect(feed).toContain('<name>Ana &amp; &lt;Bo&gt;</name>')
    expect(feed).toContain('<p>Go.</p>')
    expect(feed).not.toContain('Unseen')
  })

  test('announcing makes one draft, which follows the article, and asks before a second', async () => {
    const { id } = await draft({ title: 'News', intro: 'In short.', blocks: saying('At length.') })
    const announce = (body = {}) => asStaff('POST', `/articles/${id}/announcements`, body)
    expect((await announce()).status).toBe(409)
    await change(id, { _status: 'published' })

    const presses = await Promise.all([announce(), announce(), announce({ again: true })])
    const [made, ...others] = await records('announcements')
    expect([others, presses.map(({ json }) => json.id)]).toEqual([[], Array(3).fill(made.id)])

    const read = async (name: string) =>
      (await asStaff('GET', `/announcements/${made.id}/${name}`)).json
    await change(id, { slug: 'moved', _status: 'published' })
    expect((await read('preview')).text).toMatch(/In short\.\s+At length\.[^]+\/journal\/moved/)
    await change(id, { _status: 'draft' })
    expect((await read('progress')).problem).toContain('no longer published')
    expect((await read('preview')).text).not.toContain('In short')

    await change(id, { _status: 'published' })
    await stored('announcements').updateMany({}, { $set: { status: 'sent' } })
    expect((await announce()).json.message).toContain('already been sent')
    expect((await announce({ again: true })).json.id).not.toBe(made.id)
  })
}
