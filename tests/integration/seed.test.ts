import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { CollectionSlug, Payload } from 'payload'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { loaded } from '@/lib/cms/relation'
import { typeScript } from '../../scripts/launcher/children'
import { withClient } from '../../scripts/launcher/mongo-client'
import { addSamples } from '../../scripts/seed/add-samples'
import { nextRunYear } from '../../scripts/seed/departures'
import { ledger } from '../../scripts/seed/ledger'
import { listFiles } from '../../scripts/seed/list-files'
import { loadPhotos } from '../../scripts/seed/load-photos'
import { seedOnce } from '../../scripts/seed/seed-once'
import { openPayload } from '../../scripts/tasks/run-task'
import { heic } from '../support/heic'
import { site } from '../support/site'

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-seed-'))
const log = vi.spyOn(console, 'log').mockImplementation(() => {})
let payload: Payload

beforeAll(async () => {
  const db = path.basename(folder)
  await withClient(site.databaseUrl, {}, async (client) => {
    for (const collection of await client.db().collections()) {
      await collection.aggregate([{ $out: { db, coll: collection.collectionName } }]).toArray()
    }
  })
  vi.stubEnv('DATABASE_URL', site.databaseUrl.replace(/\/[^/?]*\?/, `/${db}?`))
  vi.stubEnv('MEDIA_DIR', path.join(folder, 'media'))
  payload = await openPayload()
})

afterAll(async () => {
  await payload.db.connection.getClient().db(path.basename(folder)).dropDatabase()
  await payload.destroy()
  fs.rmSync(folder, { recursive: true, force: true })
})

/** Other test files add records of their own to the site that was copied. */
async function samples<Slug extends CollectionSlug>(collection: Slug) {
  const where = { id: { in: await ledger(payload).distinct('recordId') } }
  return (await payload.find({ collection, where, depth: 0, pagination: false })).docs
}

async function tour(slug: string, draft = false) {
  const where = { slug: { equals: slug } }
  const [found] = (await payload.find({ collection: 'tours', where, draft })).docs
  if (!found) throw new Error(`No tour at ${slug}`)
  return found
}

const everything = () =>
  Promise.all(
    Object.values({ ...payload.db.collections, globals: payload.db.globals }).map((model) =>
      model.collection.find().toArray(),
    ),
  )

test('the next run is in the first year that is at least 120 days ahead, in local time', () => {
  const yearAt = (instant: string) =>
    nextRunYear({ starts: '11-12', timeZone: 'Asia/Tbilisi' }, new Date(instant))
  expect(yearAt('2027-07-15T23:59:59+04:00')).toBe(2027)
  expect(yearAt('2027-07-16T00:00:00+04:00')).toBe(2028)
  expect(yearAt('2025-01-01T00:00:00+04:00')).toBe(2026)
})

describe('the seeded site', () => {
  test('has three published tours, with their days and pictures', async () => {
    const tours = await samples('tours')
    expect(tours.map((t) => [t.slug, t._status, t.itinerary?.length, t.gallery?.length])).toEqual([
      ['georgia-tour', 'published', 6, 24],
      ['stefano-tour', 'published', 10, 10],
      ['moldova-tour', 'published', 7, 11],
    ])
    expect(await samples('gallery-images')).toHaveLength(45)
    expect(new Set(tours.map(({ heroImage }) => heroImage)).size).toBe(3)
  })

  test.each([
    ['georgia-tour', '11-12', '11-17', { priceCents: 145_000, fullyBooked: false }],
    ['stefano-tour', '10-10', '10-19', { priceCents: 270_000, bookingFeeCents: 70_000 }],
    ['moldova-tour', '10-25', '10-31', { priceCents: 215_000, bookingFeeCents: 65_000 }],
  ])('has a past and a coming run of %s', async (slug, starts, ends, terms) => {
    const { id } = await tour(slug)
    const runs = (await samples('departures')).filter((run) => run.tour === id)
    const { timeZone, createdAt } = runs[0]
    const year = nextRunYear({ starts, timeZone }, new Date(createdAt))
    const shared = { capacity: 8, fullyBooked: true, isSample: true, ...terms }
    expect(runs).toMatchObject([
      { ...shared, startDate: `${year}-${starts}`, endDate: `${year}-${ends}` },
      { ...shared, startDate: `2025-${starts}`, endDate: `2025-${ends}` },
    ])
  })

  test('prints both policies in the FAQ and in both terms', async () => {
    const [faqs, pages] = [await samples('faqs'), await samples('legal-pages')]
    const policies = await samples('policies')
    expect([faqs.length, pages.length, policies.length]).toEqual([6, 5, 2])
    for (const text of [faqs, ...pages.filter((page) => page.path.endsWith('/terms'))]) {
      for (const { id } of policies) expect(JSON.stringify(text)).toContain(id)
    }
  })

  test('has every global saved', async () => {
    for (const slug of ['site', 'home', 'about', 'contact-page', 'tours-page'] as const) {
      expect((await payload.findGlobal({ slug })).updatedAt).toBeDefined()
    }
    const { closing } = await payload.findGlobal({ slug: 'home' })
    expect(loaded(closing.tour)?.slug).toBe('stefano-tour')
  })
})

describe('seeding again', () => {
  test('undoes no edit, new slug or deletion, even years later', async () => {
    const { id } = await tour('stefano-tour')
    await payload.update({ collection: 'tours', id, data: { title: 'Caucasus', slug: 'caucasus' } })
    await payload.updateGlobal({ slug: 'home', data: { heading: 'Our own words' } })
    await payload.delete({ collection: 'faqs', where: { position: { equals: 10 } } })
    const before = await everything()
    setClock(new Date('2040-01-01'))
    await addSamples(payload).finally(() => setClock(undefined))
    expect(await everything()).toEqual(before)
  })

  test('leaves alone a saved global that it never wrote', async () => {
    await payload.updateGlobal({ slug: 'about', data: { heading: 'Who we are' } })
    await ledger(payload).deleteOne({ _id: 'globals:about' })
    await addSamples(payload)
    expect((await payload.findGlobal({ slug: 'about' })).heading).toBe('Who we are')
  })

  test('a start finishes an interrupted seed, but never begins one among existing tours', async () => {
    const terms = { collection: 'legal-pages', where: { path: { equals: '/terms' } } } as const
    await payload.delete(terms)
    await ledger(payload).deleteMany({ _id: /^(first-seed:|legal-pages:\/terms)/ })
    await seedOnce(payload)
    expect(await payload.count(terms)).toEqual({ totalDocs: 0 })

    await ledger(payload).deleteOne({ _id: 'first-seed:settled' })
    await ledger(payload).insertOne({ _id: 'first-seed:begun' })
    await seedOnce(payload)
    expect(await payload.count(terms)).toEqual({ totalDocs: 1 })
  })
})

describe('loading a folder of photos', () => {
  async function photoFolder(colours: Record<string, string>) {
    const photos = fs.mkdtempSync(path.join(folder, 'photos-'))
    for (const [name, background] of Object.entries(colours)) {
      const create = { width: 60, height: 40, channels: 3, background } as const
      await sharp({ create }).toFile(path.join(photos, name))
    }
    return photos
  }

  const lastAlts = async (slug: string, from: number, draft = false) =>
    (await tour(slug, draft)).gallery?.slice(from).map((photo) => loaded(photo)?.alt)

  test('keeps name order, reports what it refuses, and adds nothing twice', async () => {
    const photos = await photoFolder({ '10.jpg': 'red', '2.png': 'blue', '.hidden.jpg': 'green' })
    fs.writeFileSync(path.join(photos, '3.heic'), heic())
    for (const name of ['4.nef', '5.jpg']) fs.writeFileSync(path.join(photos, name), 'x')
    log.mockClear()
    await loadPhotos(payload, listFiles(photos), 'georgia-tour')
    expect(log.mock.calls.join('\n')).toMatch(
      /^1\/5 2.png: loaded\n2\/5 3.heic: loaded\n3\/5 .*RAW.*\n4\/5 .*damaged.*\n5\/5 10.jpg: loaded\n.*\n.*provisional/,
    )
    const { title } = await tour('georgia-tour')
    expect(await lastAlts('georgia-tour', 24)).toEqual(
      [2, 3, 10].map((name) => `${title}: ${name}`),
    )

    const before = await everything()
    fs.renameSync(path.join(photos, '10.jpg'), path.join(photos, 'renamed.jpg'))
    await loadPhotos(payload, listFiles(photos), 'georgia-tour')
    expect(await everything()).toEqual(before)
  })

  test('adds to the published tour and to a pending draft, and keeps them apart', async () => {
    const { gallery, updatedAt, ...published } = await tour('moldova-tour')
    const data = { title: 'Unfinished', gallery: gallery?.slice(0, 3), meta: { title: 'Secret' } }
    await payload.update({ collection: 'tours', id: published.id, draft: true, data })
    await loadPhotos(payload, listFiles(await photoFolder({ 'a.jpg': 'red' })), 'moldova-tour')

    const added = [`${published.title}: a`]
    expect(await tour('moldova-tour')).toEqual({
      ...published,
      gallery: expect.anything(),
      updatedAt: expect.anything(),
    })
    expect(await lastAlts('moldova-tour', 11)).toEqual(added)
    expect(await tour('moldova-tour', true)).toMatchObject({ title: data.title, _status: 'draft' })
    expect(await lastAlts('moldova-tour', 3, true)).toEqual(added)
  })

  test('names the tours that exist when the slug is unknown', async () => {
    await expect(loadPhotos(payload, [], 'nowhere')).rejects.toThrow(/"nowhere".*georgia-tour/)
  })

  test.each([
    [['--photo', 'x'], /^Unknown option --photo\. .*\n$/],
    [['--photos', path.join(folder, 'none'), '--tour', 'x'], /^There is no folder at .*\n$/],
  ])('answers a mistaken command with one line (%#)', (args, line) => {
    const [node, ...command] = typeScript('scripts/tasks/seed.ts', ...args)
    expect(spawnSync(node, command, { encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(line),
    })
  })
})
