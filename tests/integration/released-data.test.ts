import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { parse } from 'csv-parse/sync'
import mongoose from 'mongoose'
import { extract } from 'tar'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { checksum, collectionFile, migrationsRun } from '@/features/platform/backup/manifest'
import { catalogue } from '@/features/platform/mail/catalogue'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { unpaidInstalments } from '@/features/sales/statement/statement'
import { loadMenus } from '@/features/site/menu/queries'
import { setClock } from '@/lib/base/clock'
import { migrations } from '@/migrations'
import { readArchive } from '../../scripts/backup/read-archive'
import { typeScript } from '../../scripts/launcher/children'
import { openPayload } from '../../scripts/tasks/run-task'
import { followLinks } from '../fixtures/follow-links'
import { unique } from '../support/api'
import { emptyCopy, npmRun, removeCopies } from '../support/launcher'
import { asOwner, call, newRequest, shop } from '../support/shop'
import { site } from '../support/site'
import { expectToAddUp } from '../support/statement'

const fixture = (name: string) => path.join(import.meta.dirname, '../fixtures/0.1.0', name)

/** What that version's API said of the data in the archive. */
const released = JSON.parse(gunzipSync(fs.readFileSync(fixture('answers.json.gz'))).toString())

const listOf = (slug: string) => released.lists[`/${slug}?depth=0&pagination=false&sort=id`]

/** Records that no API serves. */
const KEPT_AS_THEY_ARE = [
  ...['seat-maps', 'suppressions', 'ad-connections', 'audience-members'],
  ...['daily-totals', 'inquiry-totals', 'seed-ledger'],
]

/** Signing in changes these. */
function withoutSignIns(record) {
  const { sessions, updatedAt, ...user } = record
  return user
}

/** A restore holds the mail that was waiting, and the queue's pause has replaced `waitsForServer`. */
const withMailHeld = ({ waitsForServer, ...record }) =>
  record.status === 'queued' ? { ...record, status: 'restored' } : record

/** A booking now has a row for each seat, filled in or not. */
const withRowForEachSeat = ({ travellers, ...booking }) =>
  travellers && booking.name !== 'Erased'
    ? {
        ...booking,
        travellers: Array.from(
          { length: Math.max(booking.groupSize, travellers.length) },
          (_, index) => travellers[index] ?? {},
        ),
      }
    : booking

/** A departure's guide is now rich text. The released one is a single line. */
const withRichGuide = (record) =>
  typeof record.guide === 'string'
    ? { ...record, guide: { root: { children: [{ children: [{ text: record.guide }] }] } } }
    : record

/** These words were in the code. */
const withLeaderWords = ({ photographer, ...record }) =>
  photographer?.name
    ? { ...record, photographer: { ...photographer, heading: 'Your Photographer' } }
    : { ...record, ...(photographer && { photographer }) }

/** Wording that nobody edited follows today's standard. */
const withStandardWording = (global) =>
  global.missingDetails
    ? { ...global, missingDetails: catalogue.missingDetails.wording.standard }
    : global

/** The API no longer shows these. */
const withoutPasswordLinks = (records) =>
  JSON.parse(JSON.stringify(records).replace(/(\/admin\/reset\/)\w+/g, '$1hidden'))

// No job runs, and the clock stands at the moment of the backup.
describe('the data of version 0.1.0, restored and migrated', () => {
  let unpacked: string, mediaDir: string, manifest, db

  beforeAll(async () => {
    const settings = {
      ...(await emptyCopy()),
      DATABASE_URL: site.databaseUrl.replace(/\/[^/?]*\?/, `/${unique('released')}?`),
      PAYLOAD_SECRET: released.secret,
      SITE_URL: 'http://localhost:3999',
    }
    const { code, output } = await npmRun('restore', settings, fixture('site.tar.gz')).ended
    expect(code, output).toBe(0)
    for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value)
    const [program, ...args] = typeScript('scripts/tasks/prepare.ts')
    // The shared site's simulators would report that site's payments as made since the archive.
    const own = Object.entries(process.env).filter(([name]) => !/^(STRIPE|PAYPAL)_/.test(name))
    await promisify(execFile)(program, args, { env: Object.fromEntries(own) as NodeJS.ProcessEnv })

    setClock(new Date(released.at))
    shop.payload = await openPayload()
    db = shop.payload.db.connection.db
    shop.ownerToken = (await call('POST', '/users/login', released.owner)).json.token

    mediaDir = settings.MEDIA_DIR
    unpacked = fs.mkdtempSync(`${settings.DATA_DIR}-`)
    await extract({ file: fixture('site.tar.gz'), cwd: unpacked })
    manifest = JSON.parse(fs.readFileSync(`${unpacked}/manifest.json`, 'utf8'))
  }, 180_000)

  afterAll(async () => {
    setClock(undefined)
    await db?.dropDatabase()
    await shop.payload?.destroy()
    await removeCopies()
  })

  test('holds every state of a booking, and has had every migration', async () => {
    expect(new Set(listOf('bookings').map(({ status }) => status))).toEqual(
      new Set(['held', 'awaiting-transfer', 'processing', 'confirmed', 'expired', 'cancelled']),
    )
    expect((await migrationsRun(db)).sort()).toEqual(migrations.map(({ name }) => name).sort())
  })

  test('was backed up as it was, before the first migration', async () => {
    const [name, ...others] = fs.readdirSync(`${process.env.DATA_DIR}/backups`)
    expect([name, others]).toEqual([expect.stringMatching(/^upgrade-\d/), []])
    const folder = fs.mkdtempSync(`${process.env.DATA_DIR}-`)
    const written = await readArchive(`${process.env.DATA_DIR}/backups/${name}`, folder)
    expect(written.migrations).toEqual(manifest.migrations)
  })

  test.each(Object.keys(released.lists))('%s gives the same records', async (address) => {
    const before = withoutPasswordLinks(released.lists[address])
    const { docs } = (await asOwner('GET', address)).json
    // A restore writes to the audit log.
    const found = address.startsWith('/audit-log') ? docs.slice(0, before.length) : docs
    expect(found).toMatchObject(
      address.startsWith('/users')
        ? before.map(withoutSignIns)
        : before.map(withMailHeld).map(withRowForEachSeat).map(withRichGuide).map(withLeaderWords),
    )
  })

  test.each(Object.keys(released.globals))('the global %s is the same', async (slug) => {
    const { json } = await asOwner('GET', `/globals/${slug}?depth=0`)
    expect(json).toMatchObject(withStandardWording(released.globals[slug]))
  })

  test('what was public is published, with its versions, and the admin lists it', async () => {
    for (const slug of ['faqs', 'legal-pages']) {
      const published = listOf(slug).map(({ id }) => ({ id, _status: 'published' }))
      expect(published).not.toEqual([])
      for (const query of ['', '&draft=true']) {
        const { docs } = (await call('GET', `/${slug}?pagination=false&sort=id${query}`)).json
        expect(docs).toMatchObject(published)
      }
    }
    for (const path of ['/legal-pages', '/globals/home', '/globals/about']) {
      const { docs } = (await asOwner('GET', `${path}/versions?pagination=false`)).json
      expect(new Set(docs.map(({ version }) => version._status))).toEqual(new Set(['published']))
    }
    expect((await call('GET', '/globals/home')).json._status).toBe('published')
  })

  test('the fixed pages keep the labels that were in the code, in every version', async () => {
    const read = async (path: string) => (await asOwner('GET', `/globals/${path}?depth=0`)).json
    const contact = { to: '/contact', label: 'Get in Touch' }
    const home = {
      buttons: [{ to: '/tours', label: 'Explore Our Tours' }],
      about: { buttons: [{ to: '/about', label: 'Learn More About Us' }] },
      closing: { tourLabel: 'Book Architecture Tour', buttons: [contact] },
    }
    expect(await read('home')).toMatchObject(home)
    expect((await read('home/versions')).docs.at(-1).version).toMatchObject(home)
    expect(await read('about')).toMatchObject({
      storyHeading: 'Our Story',
      closing: { heading: 'Travel with us', buttons: [{ label: 'Explore Our Tours' }, contact] },
    })
    expect(await read('tours-page')).toMatchObject({ tailored: { buttons: [contact] } })
  })

  test.each(KEPT_AS_THEY_ARE)('the records in %s are the same', async (name) => {
    const index = manifest.collections.findIndex((each) => each.name === name)
    const bytes = fs.readFileSync(path.join(unpacked, collectionFile(index)))
    const before = []
    const { records } = manifest.collections[index]
    mongoose.mongo.BSON.deserializeStream(bytes, 0, records, before, 0, {})
    expect(before).not.toEqual([])
    for (const record of before)
      expect(await db.collection(name).findOne({ _id: record._id })).toMatchObject(record)
  })

  test('keeps its menu and its words, and its untouched samples can be told from the rest', async () => {
    const { menu, footer } = await loadMenus(shop.payload)
    expect(menu.entries.map(({ title }) => title)).toEqual(['Home', 'Tours', 'About', 'Contact'])
    expect(menu.button).toMatchObject({ title: 'Travel Guide TBA', source: 'Travel Guide' })
    expect(footer.legal.links.map(({ path }) => path)).toEqual([
      '/privacy',
      '/terms',
      '/faq',
      '/booking',
    ])
    expect((await asOwner('GET', '/globals/site')).json.words.tour).toBe('photography tour')

    const { goes, cleared, stays } = (await asOwner('GET', '/samples')).json
    const titles = (sections, label: string) =>
      sections.find((each) => each.label === label).lines.map(({ title }) => title)
    expect(titles(goes, 'FAQ')).toHaveLength(6)
    expect(titles(cleared, 'Home page')).toEqual(expect.arrayContaining(['Heading', 'Intro']))
    expect(titles(cleared, 'Business details')).toContain('Tagline')
    expect(JSON.stringify(stays)).not.toContain('It has been edited')
  })

  test('the photos are the same', async () => {
    const photos = Object.keys(manifest.files).filter((file) => file.startsWith('media/'))
    expect(photos).not.toEqual([])
    for (const file of photos)
      expect(await checksum(path.join(mediaDir, path.basename(file)))).toBe(manifest.files[file])
  })

  test('the same seats are on sale, and the ledger reads the same', async () => {
    expect((await call('GET', '/availability')).json.departures).toMatchObject(released.departures)
    // Columns may be added at the end. Those that were released stay as they are.
    const rows = (text: string): string[][] => parse(text, { bom: true })
    const before = rows(released.ledger)
    const after = rows((await asOwner('GET', '/payments/export')).text)
    expect(after.map((row) => row.slice(0, before[0].length))).toEqual(before)
  })

  test('each booking has a statement that adds up, and nothing falls due sooner', async () => {
    for (const { id, status, groupSize, paidCents, dueCents, balanceDueDate } of listOf(
      'bookings',
    )) {
      const { json } = await asOwner('GET', `/bookings/${id}/statement`)
      expect(json).toMatchObject({ paidCents, dueCents })
      expect(json.travellers).toHaveLength(groupSize)
      expectToAddUp(json, status)
      if (status === 'confirmed' && dueCents > 0)
        expect(unpaidInstalments(json)).toEqual([
          { dueDate: balanceDueDate, amountCents: dueCents },
        ])
    }
  })

  // These change the data, so they come last.
  test('visits and origins have a channel, and their source’s name', async () => {
    const read = async (path: string) => (await asOwner('GET', path)).json
    const { stats } = await read('/visitor-analytics')
    expect(stats.sources).toEqual({ Newsletter: 1, direct: 1 })
    expect(stats.channels).toEqual({ mail: 1, direct: 1 })
    expect(await read('/analytics/inquiries?channel=mail&dateFrom=2000-01-01')).toMatchObject({
      totalInquiries: 1,
      reached: { visitors: 1 },
    })
  })

  test('each amount comes out the same when it is worked out again', async () => {
    for (const { id, name, priceCents, paidCents, dueCents } of listOf('bookings')) {
      const req = await newRequest()
      await withBooking(req, id, (booking) => saveBooking(req, booking))
      const { json } = await asOwner('GET', `/bookings/${id}?depth=0`)
      expect(json).toMatchObject({ name, priceCents, paidCents, dueCents })
    }
  })

  test('every mailed link does what it did', async () => {
    expect(await followLinks(listOf('messages'))).toEqual(released.links)
  })
})
