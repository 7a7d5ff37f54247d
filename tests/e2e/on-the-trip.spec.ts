import { readFile } from 'node:fs/promises'
import type { BrowserContext, Page } from '@playwright/test'
import { owner, unique, uniqueEmail } from '../support/api'
import { inDays } from '../support/records'
import { paragraph, richText, words } from '../support/rich-text'
import { site } from '../support/site'
import { act, notice, openAs, openTab } from './support/admin'
import { expectUsable, main } from './support/booking'
import { copiedText } from './support/caches'
import { test as base } from './support/relay'
import { expect } from './support/test'
import { button, link, PHONE, title, visit } from './support/visitor'

const SAVED = 'Saved on this device. It works without signal until'
const GONE = 'This link no longer works'

async function party(departureId: string, rows: Record<string, string>[], more = {}) {
  const api = await owner()
  const entry = { departureId, name: rows[0]?.name, email: uniqueEmail(), groupSize: rows.length }
  const { id } = (await api.post('/api/bookings/enter', { ...entry, ...more })).json
  const { totalCents } = (await api.get(`/api/bookings/${id}/statement`)).json
  await api.post(`/api/bookings/${id}/transfer`, { amountCents: totalCents, key: unique() })
  await api.update('bookings', id, { travellers: rows })
  return id as string
}

/** A trip that starts today, with four travellers on three bookings. */
const test = base.extend<{ trip: { id: string; booking: string } }>({
  viewport: PHONE,
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from the pattern.
  trip: async ({}, provide) => {
    const api = await owner()
    const itinerary = ['Bus stops', 'Cable cars'].map((title) => ({
      title,
      description: richText(paragraph(words('We leave at dawn.'))),
      latitude: 41.7,
      longitude: 44.8,
    }))
    const slug = unique('tour')
    const tour = await api.create('tours', {
      title: `Test ${slug}`,
      slug,
      itinerary,
      _status: 'published',
    })
    const { id } = await api.create('departures', {
      ...{ tour: tour.id, startDate: inDays(0), endDate: inDays(1), timeZone: 'UTC' },
      ...{ capacity: 8, priceCents: 145_000, singleSupplementCents: 20_000, unlisted: true },
      coordinator: 'Tamar, +995 555 11 22 33',
    })
    const flight = (arrivalTime: string) => ({
      arrivalDate: inDays(0),
      arrivalTime,
      arrivalFlight: 'TK 378',
    })
    const booking = await party(
      id,
      [
        { name: 'Ana Popa', passportNumber: 'ZX9081726', roomSharing: 'Cy', ...flight('14:05') },
        { name: 'Zed Rusu', diet: 'Peanuts', emergencyContact: 'Ion, +40 721 000 111' },
      ],
      // Staff can copy the private link of a booking without an address.
      { phone: '+44 7700 900123', email: undefined },
    )
    await party(id, [{ name: 'Cy Ek', roomSharing: 'Ana Popa', ...flight('04:10') }])
    await party(id, [{ name: 'Di Holm' }], { singleRooms: 1 })
    await provide({ id, booking })
    await api.update('tours', tour.id, { _status: 'draft' })
  },
})

async function linkFrom(path: string, relay: { url: string }, body = {}) {
  const { link } = (await (await owner()).post(path, body)).json
  return (link as string).replace(site.url, relay.url)
}

async function loseSignal(page: Page, relay: { disconnect: () => void }) {
  relay.disconnect()
  await page.context().setOffline(true)
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
}

/** The service worker has a clock of its own. */
async function letWeekPass(context: BrowserContext) {
  for (const worker of context.serviceWorkers())
    await worker.evaluate(() => {
      const later = Date.now() + 7 * 86_400_000
      Date.now = () => later
    })
}

test('staff pair rooms by keyboard, are told of a colleague’s change, and read the manifest on a phone', async ({
  page,
  trip,
}) => {
  await openAs(page, site.owner, `departures/${trip.id}`)
  await openTab(page, 'Rooms and arrivals')
  const waiting = page.getByRole('region', { name: 'Without a room' })
  const given = page.getByRole('region', { name: 'Rooms given' })
  const box = (name: string) => waiting.getByRole('checkbox', { name })
  await expect(box('Di Holm')).toHaveAccessibleName(/Pays for a single room/)
  await expect(page.getByRole('region', { name: 'Arrivals' })).toContainText(
    /04:10.*Cy Ek.*14:05.*Ana Popa/,
  )

  await button(waiting, 'Accept: Ana Popa and Cy Ek').press('Enter')
  await expect(given).toContainText('Ana Popa and Cy Ek')
  await expect(waiting.getByRole('heading', { level: 3 })).toBeFocused()
  for (const key of ['Tab', 'Tab', 'Space', 'Tab', 'Space', 'Enter']) await page.keyboard.press(key)
  await expect(given).toContainText(/Zed Rusu and Di Holm.*Twin.*Di Holm pays for a single room\./)
  await button(given, 'Empty room 2').press('Enter')

  await box('Zed Rusu').check()
  await box('Di Holm').check()
  const api = await owner()
  const { travellers } = (await api.get(`/api/bookings/${trip.booking}/statement`)).json
  const rooms = [{ type: 'single', travellerIds: [travellers[1].id] }]
  await api.post(`/api/departures/${trip.id}/rooms`, { rooms })
  await button(waiting, 'Double room').click()
  await expect(waiting.getByRole('alert')).toContainText('Zed Rusu has a room by now')
  await expect(given).toContainText('Zed Rusu does not pay for a single room.')

  const [list] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Export the hotel’s list').click(),
  ])
  expect(await readFile(await list.path(), 'utf8')).toContain('1,Twin,Ana Popa,Cy Ek')

  await page.setViewportSize(PHONE)
  await visit(page, `/admin/departures/${trip.id}/travellers`)
  const manifest = page.getByRole('region', { name: 'Manifest', exact: true })
  await expect(manifest).toContainText('Room 1, twin, with Cy Ek')
  expect(await manifest.evaluate(({ scrollWidth }) => scrollWidth)).toBeLessThanOrEqual(PHONE.width)
})

test('the guide’s link works without signal, and its copy goes once it is revoked', async ({
  page,
  browser,
  relay,
  trip,
}) => {
  const office = await browser.newPage({ baseURL: site.url })
  await openAs(office, site.owner, `departures/${trip.id}/travellers`)
  await button(office, 'Make the guide’s link').click()
  await button(office, 'Copy the guide’s link').click()
  const address = (await office.locator('.ct-link').innerText()).replace(site.url, relay.url)

  await page.goto(address)
  await expect(page.getByRole('status')).toContainText(SAVED)
  await expectUsable(page, 'the guide’s link')
  expect(await copiedText(page)).toContain('Peanuts')
  expect(await copiedText(page)).not.toMatch(/€|ZX9081726/)

  await loseSignal(page, relay)
  await page.goto(`${address}&fbclid=1`)
  await expect(page.getByRole('article').first()).toContainText(/^Zed Rusu.*Peanuts/)
  await expect(link(page, '+40 721 000 111')).toHaveAttribute('href', 'tel:+40721000111')
  await expect(page.locator('.today:visible')).toContainText(/Day 1.*Bus stops.*Sunrise/)
  expect(await page.evaluate(() => document.fonts.load('700 1em Archivo'))).toHaveLength(1)

  await act(office, 'Revoke the link')
  await expect(notice(office, 'revoked')).toBeVisible()
  await office.close()
  relay.reconnect()
  await page.context().setOffline(false)
  // The guide comes back to the open tab.
  await page.locator('html').dispatchEvent('visibilitychange')
  await expect(title(page)).toHaveText(GONE)
  expect(await copiedText(page)).toBe('')
  expect((await page.goto(address))?.status()).toBe(410)
  await expectUsable(page, 'a revoked guide’s link')
})

test('a guide’s open tab shows what the office has changed since', async ({
  page,
  relay,
  trip,
}) => {
  const api = await owner()
  const path = `/api/departures/${trip.id}/guide-link`
  await page.goto(await linkFrom(path, relay, { showsPassports: true }))
  await expect(page.getByRole('status')).toContainText(SAVED)
  await expect(main(page)).toContainText('ZX9081726')

  await api.post(`${path}/passports`, { showsPassports: false })
  await party(trip.id, [{ name: 'Eva Late', diet: 'Shellfish' }])
  await page.locator('html').dispatchEvent('visibilitychange')
  await expect(page.getByRole('article').first()).toContainText(/^Eva Late.*Shellfish/)
  await expect(main(page)).not.toContainText('ZX9081726')
  await expect(page.locator('.today:visible')).toContainText('Day 1')
  await expect(page.getByRole('status')).toContainText(SAVED)
})

test('a guide’s copy is shown when the signal hangs, and removes itself after its last day', async ({
  page,
  relay,
  trip,
}) => {
  const address = await linkFrom(`/api/departures/${trip.id}/guide-link`, relay)
  await page.goto(address)
  await expect(page.getByRole('status')).toContainText(SAVED)
  relay.stall()
  await page.goto(address)
  await expect(main(page)).toContainText('Peanuts')

  await loseSignal(page, relay)
  await letWeekPass(page.context())
  await page.goto(address)
  await expect(title(page)).toHaveText('You are offline')
  expect(await copiedText(page)).toBe('')
})

test('a traveller’s link opens the plan, documents and numbers without signal, until it ends', async ({
  page,
  relay,
  trip,
}) => {
  const api = await owner()
  const upload = new FormData()
  upload.set('file', new File(['%PDF-1.4\n% Seat 41\n%%EOF\n'], 'ticket.pdf'))
  const documents = [
    { file: (await api.post('/api/files/upload', upload)).json.id, title: 'Train ticket' },
  ]
  await api.post('/api/documents/add', { for: 'booking', id: trip.booking, documents })
  const newLink = () => linkFrom(`/api/bookings/${trip.booking}/copy-link`, relay)
  const [address, inAnotherMail] = [await newLink(), await newLink()]

  await visit(page, address)
  await expect(page.locator('#offline')).toContainText(SAVED)
  const stored = await copiedText(page)
  expect(stored).toContain('Seat 41')
  expect(stored).not.toMatch(/€|ZX9081726|Peanuts/)
  expect(stored).not.toContain(new URL(address).searchParams.get('token'))

  await loseSignal(page, relay)
  await page.goto(address)
  await expect(main(page)).toContainText('Cable cars')
  await expect(page.getByRole('status')).toContainText(SAVED)
  await expect(link(page, '+995 555 11 22 33')).toHaveAttribute('href', 'tel:+995555112233')
  await expectUsable(page, 'a traveller’s offline copy')
  const [ticket] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Train ticket').click(),
  ])
  expect(await readFile(await ticket.path(), 'utf8')).toContain('Seat 41')

  await page.goto(inAnotherMail)
  await expect(title(page)).toHaveText('You are offline')
  await expectUsable(page, 'the list of copies')
  await page.getByRole('link', { name: /^Booking / }).click()
  await expect(main(page)).toContainText('Cable cars')
  await page.goto('about:blank')

  await api.post(`/api/bookings/${trip.booking}/revoke-link`)
  relay.reconnect()
  await page.context().setOffline(false)
  await visit(page, inAnotherMail)
  await expect.poll(() => copiedText(page)).toBe('')

  const fresh = await newLink()
  await visit(page, fresh)
  await expect(page.locator('#offline')).toContainText(SAVED)
  await loseSignal(page, relay)
  await letWeekPass(page.context())
  await page.goto(fresh)
  await expect(title(page)).toHaveText('You are offline')
  expect(await copiedText(page)).toBe('')
})

test('a companion’s own link works without signal too', async ({ page, relay, trip }) => {
  const path = `/api/bookings/${trip.booking}`
  const { travellers } = (await (await owner()).get(`${path}/statement`)).json
  const address = await linkFrom(`${path}/copy-traveller-link`, relay, {
    travellerId: travellers[1].id,
  })
  await visit(page, address)
  await expect(page.locator('#offline')).toContainText(SAVED)
  expect(await copiedText(page)).not.toMatch(/€|Peanuts/)
  await loseSignal(page, relay)
  await page.goto(address)
  await expect(page.locator('#plan')).toContainText('Cable cars')
})
