import { MongoClient } from 'mongodb'
import { expect, onTestFinished, test } from 'vitest'
import { owner, signIn, visitor } from '../support/api'
import { site } from '../support/site'

const editor = await signIn('editor')
const guest = visitor()
const pageAt = async (path) => (await editor.find('legal-pages', { path }))[0]

async function leadsTo(path: string) {
  const { status, headers } = await guest.get(path)
  return [status, headers.get('location')]
}

/** Gives the stored pages, which are put back as they were after the test. */
async function storedPages() {
  const client = new MongoClient(site.databaseUrl)
  const pages = client.db().collection('legal-pages')
  const versions = client.db().collection('_legal-pages_versions')
  const before = await pages.find().toArray()
  const versionsBefore = await versions.find().toArray()
  onTestFinished(async () => {
    await pages.deleteMany({})
    await pages.insertMany(before)
    await versions.deleteMany({})
    await versions.insertMany(versionsBefore)
    await client.close()
    await editor.update('legal-pages', String(before[0]._id), {})
  })
  return pages
}

test.each(['/terms', '/privacy'])('nobody can delete, move or unpublish %s', async (path) => {
  await (await storedPages()).deleteOne({ path: `/legal${path}` })
  const record = `/api/legal-pages/${(await pageAt(path)).id}`
  const inBulk = `/api/legal-pages?where[path][equals]=${path}`
  for (const user of [editor, await owner()]) {
    for (const target of [record, inBulk]) {
      expect((await user.delete(target)).text).toContain('cannot be deleted')
      expect((await user.patch(target, { _status: 'draft' })).text).toContain('be unpublished')
      expect((await user.patch(target, { path: `/legal${path}` })).status).toBe(400)
    }
  }
  expect((await editor.patch(record, { intro: 'Still editable' })).status).toBe(200)
  expect((await guest.get(path)).text).toContain('Still editable')
})

test('a short version that is deleted or moved leads to the full text, and is no longer offered', async () => {
  await storedPages()
  expect((await guest.get('/terms')).text).toContain('href="/legal/terms"')
  await editor.delete(`/api/legal-pages/${(await pageAt('/legal/privacy')).id}`)
  expect(await leadsTo('/legal/privacy')).toEqual([307, '/privacy'])

  await editor.update('legal-pages', (await pageAt('/legal/terms')).id, { path: '/legal/privacy' })
  expect(await leadsTo('/legal/privacy')).toEqual([200, null])
  expect(await leadsTo('/legal/terms')).toEqual([307, '/terms'])
  for (const path of ['/terms', '/sitemap.xml'])
    expect((await guest.get(path)).text).not.toContain('/legal/terms')
})

test('a site that has already lost its terms has no dead link, and tells the owner', async () => {
  const pages = await storedPages()
  await pages.deleteOne({ path: '/terms' })
  const short = await editor.update('legal-pages', (await pageAt('/legal/terms')).id, {})
  expect(await leadsTo('/terms')).toEqual([307, '/legal/terms'])
  expect((await guest.get('/legal/terms')).text).not.toContain('Read the full text')

  await editor.delete(`/api/legal-pages/${short.id}`)
  expect(await guest.get('/terms')).toMatchObject({
    status: 200,
    text: expect.stringContaining('We have not published this text yet'),
  })
  const checklist = await (await owner()).get('/api/launch-checklist')
  expect(checklist.text).toContain('Missing legal text: Terms of Service')
})
