import { readFile } from 'node:fs/promises'
import { owner } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { site } from '../support/site'
import { act, formReady, input, notice, openAs, openForm, openTab, save } from './support/admin'
import { confirmedBooking, expectUsable, NAME, test } from './support/booking'
import { expect } from './support/test'
import { button, link, PHONE, visit } from './support/visitor'

const MAP = Buffer.from('%PDF-1.4\n% The old town\n%%EOF\n')
const VISAS = `https://example.org/visa/${'long'.repeat(20)}`

test('staff give a departure a document and a guide with a link, and the traveller gets both', async ({
  page,
  openTrip,
  email,
}) => {
  const { id } = await openTrip()
  await confirmedBooking(id, email)
  await openAs(page, site.owner, `departures/${id}/travellers`)
  const panel = page.getByRole('region', { name: 'Documents' })
  await expect(async () => {
    await panel.getByLabel('Add a document').setInputFiles([
      { name: 'map.pdf', mimeType: 'application/pdf', buffer: MAP },
      { name: 'page.pdf', mimeType: 'application/pdf', buffer: Buffer.from('<html>') },
    ])
    await expect(panel.getByRole('alert')).toContainText('page.pdf: We cannot take', {
      timeout: 3000,
    })
  }).toPass()
  await panel.getByLabel('Title').fill('Map of <the> old town')
  await button(panel, 'Give it to the travellers').click()
  await expect(link(panel, 'Map of <the> old town')).toBeVisible()

  await openForm(page, `collections/departures/${id}`)
  await page.locator('[data-field-path=guide] [contenteditable=true]').click()
  await page.keyboard.type('Visas: ')
  await expect(page.locator('#action-save')).toBeEnabled()
  // From here on the browser is never idle, as on a slow machine.
  await page.evaluate(() => (window.requestIdleCallback = () => 0))
  await page.keyboard.type(`${VISAS} first.`)
  await expect(page.locator('[data-field-path=guide] a')).toBeVisible()
  await save(page)
  await formReady(page)
  await input(page, 'meetingPoint').fill('The station')
  await page.locator('[data-field-path=guide] [contenteditable=true]').press('Control+End')
  await page.keyboard.type(' Then pack.')
  const saved = page.waitForResponse((response) => response.request().method() === 'PATCH')
  await page.keyboard.press('Control+s')
  expect(await (await saved).text()).toContain('first. Then pack.')

  await page.setViewportSize(PHONE)
  await visit(page, linkIn(await waitForMail(email, /Your booking is confirmed/), '/booking?'))
  await expect(link(page, VISAS)).toHaveAttribute('href', VISAS)
  await expectUsable(page, 'the private page with documents')
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Map of <the> old town').first().click(),
  ])
  expect(file.suggestedFilename()).toBe('map.pdf')
  expect(await readFile(await file.path())).toEqual(MAP)
})

test('a guide can still be edited after a slow save', async ({ page, openTrip }) => {
  await openAs(page, site.owner, `collections/departures/${(await openTrip()).id}`)
  const guide = page.locator('[data-field-path=guide] [contenteditable]')
  await guide.click()
  await page.keyboard.type('Visas')
  await expect(page.locator('#action-save')).toBeEnabled()
  // Words that have not yet reached the form make Payload build the editor again after the save.
  const whenIdle = await page.evaluateHandle(() => window.requestIdleCallback)
  await page.evaluate(() => (window.requestIdleCallback = () => 0))
  await page.keyboard.type(' first.')
  // The save ends only after that.
  let goOn: () => void
  const isBuilt = new Promise<void>((resolve) => (goOn = resolve))
  await page.route('/api/departures/access/*', (route) => isBuilt.then(() => route.continue()))
  await page.locator('#action-save').click()
  await expect(guide).toHaveAttribute('contenteditable', 'false')
  goOn()
  await expect(guide).toHaveAttribute('contenteditable', 'true')
  await whenIdle.evaluate((original) => void (window.requestIdleCallback = original))
  await guide.press('Control+End')
  await page.keyboard.type(' Then pack.')
  await expect(page.locator('#action-save')).toBeEnabled()
  const saved = page.waitForResponse((response) => response.request().method() === 'PATCH')
  await page.keyboard.press('Control+s')
  expect(await (await saved).text()).toContain('Visas first. Then pack.')
})

test('giving a tour a document keeps unsaved typing as a draft, and the tour as it is published', async ({
  page,
  records,
}) => {
  const { id, slug, title } = await records.publishTour()
  await (await owner()).patch(`/api/tours/${id}?draft=true`, { title: 'A waiting draft' })
  await openAs(page, site.owner, `collections/tours/${id}`)
  await page.route(/autosave=true/, (route) => route.abort())
  await button(page, 'Practical').click()
  const panel = page.getByRole('region', { name: 'Documents' })
  await panel
    .getByLabel('Add a document')
    .setInputFiles({ name: 'map.pdf', mimeType: 'application/pdf', buffer: MAP })
  await expect(button(panel, 'Give it to the travellers')).toBeEnabled()
  await input(page, 'slug').fill(`${slug}-moved`)
  await button(panel, 'Give it to the travellers').click()
  await button(page, 'Save and continue').click()
  await expect(link(panel, 'map')).toBeVisible()

  expect(await records.find('tours', 'id', id)).toMatchObject([
    { slug, title, _status: 'published' },
  ])
  expect((await (await owner()).get(`/api/tours/${id}?draft=true`)).json).toMatchObject({
    slug: `${slug}-moved`,
    title: 'A waiting draft',
  })
})

test('the grid shows who owes what on a phone, and reminds them once', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const { id } = await openTrip()
  const booking = await confirmedBooking(id, email, 2)
  await records.update('bookings', booking.id, { specialRequests: 'W'.repeat(200) })
  await openAs(page, site.owner, `departures/${id}/travellers`)
  const manifest = page.getByRole('region', { name: 'Manifest' })
  expect(await manifest.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0)
  await openTab(page, 'Bookings')
  await page.setViewportSize(PHONE)
  const grid = page.getByRole('region', { name: 'Who still owes what' })
  await expect(grid).toContainText(`${NAME}: Name as in the passport, Date of birth`)
  await expect(grid).toContainText('€2,030 by')
  expect(await grid.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(PHONE.width)
  await act(page, 'Remind them')
  await expect(notice(page, 'Reminded 1 booker.')).toBeVisible()
  await expect(grid).toContainText('Reminded today')
  await expect(button(page, 'Remind them')).toHaveCount(0)
  expect((await waitForMail(email, /What we still need/)).text).toContain('Passport expiry')
})
