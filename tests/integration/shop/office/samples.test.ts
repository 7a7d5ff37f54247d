import fs from 'node:fs'
import sharp from 'sharp'
import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { inquirySources } from '@/features/contacts/inquiries/sources'
import { isPutAway, isTrading } from '@/features/office/set-up/on-home'
import { setUpSteps } from '@/features/office/set-up/steps'
import { ledger } from '@/features/platform/samples/ledger'
import { env } from '@/lib/env'
import { addJournal } from '../../../../scripts/seed/add-journal'
import { addSamples } from '../../../../scripts/seed/add-samples'
import { pictures } from '../../../../scripts/seed/content/pictures'
import { addOnce, mark } from '../../../../scripts/seed/ledger'
import { unique } from '../../../support/api'
import {
  asOwner,
  call,
  dayIn,
  newRequest,
  openShop,
  records,
  shop,
  traveller,
} from '../../../support/shop'
import { undoWritesAfterTest } from '../../../support/undo-writes'

openShop()

const PHOTOS = ['georgia-06', 'georgia-13', 'moldova-04']

const idOf = async (key: string) => (await ledger(shop.payload).findOne({ _id: key })).recordId
const preview = async () => (await asOwner('GET', '/samples')).json
const remove = async (shown?) =>
  asOwner('POST', '/samples/remove', { revision: (shown ?? (await preview())).revision })
const linesOf = (sections) => sections.flatMap(({ lines }) => lines)
const reasons = async () =>
  Object.fromEntries(linesOf((await preview()).stays).map(({ title, detail }) => [title, detail]))
const globalOf = async (slug: string, query = '') =>
  (await asOwner('GET', `/globals/${slug}?depth=0${query}`)).json
const slugs = async () => (await records('tours')).map(({ slug }) => slug).sort()

async function contentTasks() {
  const { items } = (await asOwner('GET', '/launch-checklist')).json
  return items[0].tasks.map(({ text }) => text)
}

async function save(method: string, path: string, data: object) {
  const { status, text } = await asOwner(method, path, data)
  expect(status, text).toBeLessThan(300)
}

const departures = () => shop.payload.db.collections.departures.collection
let asSeeded

/** The real seed, with three plain pictures in place of the drawings. */
beforeAll(async () => {
  const { payload } = shop
  await payload.delete({ collection: 'policies', where: {} })
  await payload.delete({ collection: 'tours', id: shop.tour })
  const create = { width: 60, height: 40, channels: 3, background: 'grey' } as const
  const data = await sharp({ create }).jpeg().toBuffer()
  for (const name of PHOTOS) {
    const file = { name: `${unique(name)}.jpg`, data, mimetype: 'image/jpeg', size: data.length }
    await addOnce(payload, `gallery-images:${name}`, (req) =>
      payload.create({ collection: 'gallery-images', data: { alt: name }, file, req }),
    )
  }
  for (const { name } of pictures) await mark(payload, `gallery-images:${name}`)
  await addSamples(payload)
  await addJournal(payload)
  asSeeded = await departures().find().toArray()
  // A save within a second of the seed would count as part of it.
  await new Promise((resolve) => setTimeout(resolve, 1100))
}, 240_000)

beforeEach(async () => {
  // The shop ends every departure before a test, which would count as an edit.
  for (const departure of asSeeded) await departures().replaceOne({ _id: departure._id }, departure)
  await undoWritesAfterTest()
})

describe('removing the samples', { timeout: 120_000 }, () => {
  test('takes all that the preview lists, with the files, and leaves the legal texts', async () => {
    const files = (await records('gallery-images')).map((p) => `${env().MEDIA_DIR}/${p.filename}`)
    expect(files.map(fs.existsSync)).toEqual([true, true, true])
    expect(await contentTasks()).toEqual(
      expect.arrayContaining([
        'Sample name: Concrete Trails',
        'Sample logo',
        'Sample tour: Architecture Tour in Georgia',
        expect.stringMatching(/^Sample content in “Home page”: Heading/),
        expect.stringMatching(/^Samples under FAQ: “How do I book/),
        '3 sample pictures on the site',
      ]),
    )
    const shown = await preview()
    expect(await reasons()).toEqual({
      'Terms of Service': expect.stringContaining('asked to agree'),
      'Privacy Policy': expect.stringContaining('asked to agree'),
      'Group tours': 'Used by the legal page “Terms of Service”.',
      'Private tours': 'Used by the legal page “Terms of Service”.',
    })

    expect((await remove(shown)).json.message).toMatch(
      `Removed ${linesOf(shown.goes).length} sample records and ${linesOf(shown.cleared).length} sample settings`,
    )
    const content = shop.payload.config.collections.filter(({ custom }) => custom?.shownOnSite)
    const left = {}
    for (const { slug } of [...content, { slug: 'audiences' as const }])
      for (const record of await records(slug)) (left[slug] ??= []).push(record)
    expect(Object.keys(left).sort()).toEqual(['legal-pages', 'policies'])
    for (const { slug } of shop.payload.config.globals)
      left[slug] = await globalOf(slug, '&draft=true')
    expect(JSON.stringify(left)).not.toMatch(
      /concrete|architect|georgia|travel guide|example\.com/i,
    )
    expect((await globalOf('brand')).logo).toBe('none')
    await expect.poll(() => files.some(fs.existsSync)).toBe(false)
    expect(await records('audit-log', { actor: 'owner@shop.example' })).toContainEqual(
      expect.objectContaining({ summary: expect.stringMatching(/sample records and/) }),
    )

    expect((await remove(shown)).json.message).toBe('There is nothing to remove.')
    await ledger(shop.payload).deleteOne({ _id: 'tours:georgia-tour' })
    await addSamples(shop.payload)
    expect(await records('tours')).toEqual([])
  })

  test('keeps a draft, an edited departure and an inquiry, with all that they lead to', async () => {
    const georgia = await idOf('tours:georgia-tour')
    await save('PATCH', `/tours/${georgia}?draft=true&autosave=true`, { summary: 'Mine.' })
    const departure = await idOf('departures:moldova-tour:past')
    await save('PATCH', `/departures/${departure}`, { capacity: 12 })
    const inquiry = { name: 'Ana', email: 'ana@example.org', tour: 'stefano-tour' }
    expect((await call('POST', '/inquiries', inquiry)).status).toBe(201)

    expect(await reasons()).toMatchObject({
      'Architecture Tour in Georgia': 'It has been edited.',
      'georgia-06': 'Used by the tour “Architecture Tour in Georgia”.',
      'ArchiPhoto Tour in Georgia and Armenia': 'Used by 1 inquiry.',
      '7-Days tour in Moldova with a guest photographer': expect.stringContaining('the departure'),
    })
    expect((await remove()).status).toBe(200)
    expect(await slugs()).toEqual(['georgia-tour', 'moldova-tour', 'stefano-tour'])
    expect((await records('departures')).map(({ id }) => id)).toEqual([departure])
    expect(await records('gallery-images')).toHaveLength(3)
  })

  test('empties only the fields and rows that the owner has not changed or kept', async () => {
    await save('POST', '/globals/site', { name: 'High Paths', contact: { email: 'a@paths.org' } })
    const { explore } = await globalOf('home')
    explore.themes[1].title = 'Ridges'
    await save('POST', '/globals/home', { heading: 'Walk with us', explore })
    await save('POST', '/globals/about?draft=true', { intro: 'A draft of mine.' })
    await save('POST', '/globals/header', { button: { label: 'Our news' } })
    await save('POST', '/samples/keep', { key: 'globals:contact-page', path: 'replyNote' })
    await save('POST', '/samples/keep', { key: 'faqs:meeting' })
    expect(
      (await asOwner('POST', '/samples/keep', { key: 'globals:site', path: 'name' })).status,
    ).toBe(404)

    expect((await remove()).status).toBe(200)
    const site = await globalOf('site')
    expect([site.name, site.tagline]).toEqual(['High Paths', undefined])
    expect(site.contact).toEqual({ email: 'a@paths.org', isSample: false })
    const home = await globalOf('home')
    expect([home.heading, home.intro, home.heroImage]).toEqual([
      'Walk with us',
      undefined,
      undefined,
    ])
    expect(home.explore.themes).toMatchObject([{ title: 'Ridges' }])
    const { button, entries } = await globalOf('header')
    expect([button.to, button.label, button.text]).toEqual(['signup', 'Our news', undefined])
    expect(entries.length).toBeGreaterThan(3)
    expect((await globalOf('contact-page')).replyNote).toMatch('24 hours')
    expect(await records('faqs')).toHaveLength(1)
    const [about, draft] = [await globalOf('about'), await globalOf('about', '&draft=true')]
    expect([about.intro, about.story]).toEqual([expect.stringContaining('small groups'), undefined])
    expect([draft.intro, draft.story]).toEqual(['A draft of mine.', undefined])
  })

  test('refuses an old preview after a booking, and says that a trial holds the sample', async () => {
    const departure = await idOf('departures:georgia-tour:next')
    const shown = await preview()
    await traveller(departure).book()

    expect((await remove(shown)).status).toBe(409)
    expect(await slugs()).toHaveLength(3)
    expect(Object.values(await reasons())).toContainEqual(
      expect.stringContaining('1 trial booking'),
    )
    expect((await preview()).heldByTrials).toBeGreaterThan(1)
    await save('POST', '/remove-trial-records', { confirm: true })
    expect((await remove(shown)).status).toBe(200)
    expect(await slugs()).toEqual([])
  })

  test('undoes it all if an inquiry about a sample arrives while it runs', async () => {
    const deleteRecord = shop.payload.delete.bind(shop.payload)
    const spy = vi.spyOn(shop.payload, 'delete').mockImplementationOnce(async (args) => {
      await call('POST', '/inquiries', {
        name: 'Bo',
        email: 'bo@example.org',
        tour: 'moldova-tour',
      })
      return deleteRecord(args)
    })
    onTestFinished(() => spy.mockRestore())
    expect((await remove()).status).toBe(409)
    expect(await slugs()).toHaveLength(3)
    expect((await globalOf('site')).name).toBe('Concrete Trails')
  })
})

describe('a renamed tour', { timeout: 60_000 }, () => {
  const names = async (tour: string) =>
    (await records('departures', { tour })).map(({ name }) => name.split(', ')[0])
  const stored = (id: string) => shop.payload.findByID({ collection: 'tours', id })

  test('labels inquiries and names departures after its published title', async () => {
    const id = await idOf('tours:moldova-tour')
    await save('PATCH', `/tours/${id}`, { summary: 'Edited.', _status: 'published' })
    const before = await stored(id)
    expect(inquirySources(before).page).toBe('Moldova Photography Tour Page')

    await save('PATCH', `/tours/${id}?draft=true`, { title: 'Dolomites' })
    const dates = { startDate: dayIn(90), endDate: dayIn(95) }
    await save('POST', '/departures', { tour: id, ...dates, capacity: 6, priceCents: 90_000 })
    expect(new Set(await names(id))).toEqual(new Set([before.title]))

    await save('PATCH', `/tours/${id}`, { _status: 'published' })
    const after = await stored(id)
    expect([inquirySources(after).page, after.inquiry.heading]).toEqual(['Dolomites Page', null])
    expect(await names(id)).toEqual(['Dolomites', 'Dolomites', 'Dolomites'])
  })

  test('keeps a label that staff typed', async () => {
    const id = await idOf('tours:georgia-tour')
    await save('PATCH', `/tours/${id}`, { title: 'Tatras', inquiry: { source: 'Spring leaflet' } })
    expect(inquirySources(await stored(id))).toEqual({
      page: 'Spring leaflet',
      countdown: 'Tatras - Booking Countdown',
    })
  })
})

describe('the set-up guide', { timeout: 60_000 }, () => {
  const toDo = async () =>
    (await setUpSteps(await newRequest())).steps.flatMap((s) => (s.tasks.length ? s.label : []))

  test('works out each step from what is stored', async () => {
    await save('POST', '/globals/payment-settings', { bank: { iban: null, accountHolder: null } })
    expect(await toDo()).toEqual(['Name and logo', 'Company', 'First tour', 'Policy', 'Payments'])

    const own = { isSample: false }
    await save('POST', '/globals/site', { name: 'High Paths', company: own, contact: own })
    await save('POST', '/globals/brand', { logo: 'none' })
    await save('POST', '/tours', { title: 'Tatras', slug: 'tatras', _status: 'published' })
    await save('POST', '/policies', { name: 'Walks' })
    for (const { id } of await records('legal-pages'))
      await save('PATCH', `/legal-pages/${id}`, own)
    // New departures would still be sold on the sample's terms.
    expect(await toDo()).toEqual(['Policy', 'Payments'])
    await save('POST', '/policies', { name: 'Long walks', defaultFor: 'listed' })
    expect(await toDo()).toEqual(['Payments'])
    const bank = { accountHolder: 'High Paths', iban: 'DE89 3704 0044 0532 0130 00' }
    await save('POST', '/globals/payment-settings', { bank })
    expect(await toDo()).toEqual([])
    expect(await isTrading(shop.payload)).toBe(false)
  })

  test('can be put away and brought back', async () => {
    for (const putAway of [true, false]) {
      await save('POST', '/set-up-guide', { putAway })
      expect(await isPutAway(shop.payload)).toBe(putAway)
    }
  })
})
