import type { Page } from '@playwright/test'
import { FIRST_STEPS } from '../../src/lib/cms/access'
import { owner, unique } from '../support/api'
import {
  fillFields,
  formReady,
  input,
  notice,
  openAs,
  openNewDraft,
  photoFile,
} from './support/admin'
import type { Records } from './support/records'
import { expect, test } from './support/test'
import { button, link, visit } from './support/visitor'

async function openTour(page: Page, records: Records) {
  const account = await records.account('editor')
  const tour = await records.publishTour()
  await openAs(page, account, `collections/tours/${tour.id}`)
  const draft = async () => (await (await owner()).get(`/api/tours/${tour.id}?draft=true`)).json
  const isSaved = (summary: string) =>
    expect.poll(async () => (await draft()).summary, { timeout: 20_000 }).toBe(summary)
  return { account, tour, draft, isSaved }
}

const warning = (page: Page) => page.locator('.ct-unsaved')
const confirm = (page: Page) => button(page.locator('.confirmation-modal'), 'Confirm').click()
const tourList = (page: Page) => link(page.locator('.step-nav'), 'Tours')

test('"Revert to published" discards what was typed', async ({ page, records }) => {
  const { tour, draft, isSaved } = await openTour(page, records)
  const story = page.locator('[data-lexical-editor]').first()
  await story.fill('Discarded story')
  await input(page, 'summary').fill('Discarded summary')
  await isSaved('Discarded summary')
  await button(page, 'Revert to published').click()
  await Promise.all([page.waitForEvent('load'), confirm(page)])
  await formReady(page)

  await expect(input(page, 'summary')).toHaveValue('')
  await expect(story).toHaveText('')
  expect(await (await page.request.get(`/${tour.slug}`)).text()).not.toContain('Discarded')
  await tourList(page).click()
  await page.waitForURL(/tours\?/)
  expect(JSON.stringify(await draft())).not.toContain('Discarded')
})

test('restoring a version of an unpublished tour leaves it off the site', async ({
  page,
  records,
}) => {
  const { tour } = await openTour(page, records)
  const versions = `/api/tours/versions?where[parent][equals]=${tour.id}`
  const [first] = (await (await owner()).get(versions)).json.docs
  await records.update('tours', tour.id, { summary: 'Added later', _status: 'draft' })
  await visit(page, `/admin/collections/tours/${tour.id}/versions/${first.id}`)
  await button(page, 'Restore this version').click()
  await confirm(page)

  await expect(notice(page, 'stays off the site')).toBeVisible()
  await expect(input(page, 'summary')).toHaveValue('')
  expect((await page.request.get(`/${tour.slug}`)).status()).toBe(404)
})

test('text typed during a network cut is saved afterwards, and leaving warns until then', async ({
  page,
  context,
  records,
}) => {
  const { isSaved } = await openTour(page, records)
  await context.setOffline(true)
  await input(page, 'summary').pressSequentially('Typed in a tunnel')
  await expect(warning(page)).toContainText('Not saved')

  await tourList(page).click()
  await button(page, 'Stay on this page').click()
  const asked = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  expect((await asked).type()).toBe('beforeunload')
  await (await asked).dismiss()

  await context.setOffline(false)
  await isSaved('Typed in a tunnel')
  await expect(warning(page)).toBeHidden()
  await expect(button(page, 'Revert to published')).toBeVisible()
  await tourList(page).click()
  await page.waitForURL(/tours\?/)
})

test('saving is tried again after a retry that failed at once', async ({ page, records }) => {
  const { isSaved } = await openTour(page, records)
  await page.evaluate(() => {
    const send = window.fetch
    let retries = 0
    window.fetch = (url, init) => {
      if (init?.method !== 'PATCH') return send(url, init)
      if (!String(url).includes('autosave')) retries++
      return retries > 1 ? send(url, init) : Promise.reject(new TypeError('Failed to fetch'))
    }
  })
  await input(page, 'summary').fill('Typed offline')
  await isSaved('Typed offline')
})

test('text that a server error refused is saved afterwards, as a draft', async ({
  page,
  records,
}) => {
  const { tour, isSaved } = await openTour(page, records)
  const saves = new RegExp(`/api/tours/${tour.id}`)
  await page.route(saves, (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }))
  await input(page, 'summary').fill('Typed in an outage')
  await button(page, 'Publish changes').click()
  await expect(warning(page)).toContainText('Not saved')
  await tourList(page).click()
  await button(page, 'Stay on this page').click()

  await page.unroute(saves)
  await isSaved('Typed in an outage')
  await expect(warning(page)).toBeHidden()
  expect((await records.tour(String(tour.slug))).summary).toBeFalsy()

  await button(page, 'Publish changes').click()
  await expect(notice(page, 'Updated successfully')).toBeVisible()
  await tourList(page).click()
  await page.waitForURL(/tours\?/)
  expect((await records.tour(String(tour.slug))).summary).toBe('Typed in an outage')
})

test('text typed after the sign-in has ended is saved on signing in again', async ({
  page,
  context,
  records,
}) => {
  const { account, isSaved } = await openTour(page, records)
  await context.clearCookies()
  await input(page, 'summary').fill('Typed signed out')
  await expect(warning(page)).toContainText('You are signed out')
  await page.request.post('/api/users/login', { data: account })
  await isSaved('Typed signed out')
  await expect(warning(page)).toBeHidden()
})

test('an editor who must first secure their account is told so, and keeps the text', async ({
  page,
  records,
}) => {
  const { isSaved } = await openTour(page, records)
  // Requiring a second factor would shut out the other tests, so the refusal is played here.
  const json = { message: FIRST_STEPS['add-second-factor'], errors: [] }
  await page.route('**/api/tours/*', (route) => route.fulfill({ status: 403, json }))
  await input(page, 'summary').fill('Typed meanwhile')
  await expect(warning(page)).toContainText('Set up a second factor first')
  await page.unrouteAll()
  await isSaved('Typed meanwhile')
})

test('text that was unsaved when the page went is offered on the next visit', async ({
  page,
  records,
}) => {
  const { tour } = await openTour(page, records)
  const saves = new RegExp(`/api/tours/${tour.id}`)
  await page.route(saves, (route) => route.abort())
  await input(page, 'summary').fill('Left behind')
  await expect(warning(page)).toContainText('Not saved')
  await page.reload()
  await formReady(page)
  await page.unroute(saves)

  await expect(input(page, 'summary')).toHaveValue('')
  await button(page, 'Bring them back').click()
  await expect(input(page, 'summary')).toHaveValue('Left behind')
  await expect(warning(page)).toBeHidden()
})

test('a tour that was left open says when it was saved elsewhere, but not after its own saves', async ({
  page,
  records,
}) => {
  const { tour, draft, isSaved } = await openTour(page, records)
  const question = page.getByRole('heading', { name: 'This tour has changed' })
  await (await owner()).patch(`/api/tours/${tour.id}?draft=true`, { summary: 'By a colleague' })
  await expect(question).toBeVisible()
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()])
  await formReady(page)

  async function expectNoQuestion() {
    // The form has drawn one answer by the time that it gets the next.
    for (let looks = 0; looks < 2; looks++) await page.waitForResponse(/\?draft=true&depth=0$/)
    await expect(question).toBeHidden()
  }
  await input(page, 'summary').fill(`${await input(page, 'summary').inputValue()} and me`)
  await isSaved('By a colleague and me')
  await expectNoQuestion()
  await button(page, 'Publish changes').click()
  await expect(notice(page, 'Updated successfully')).toBeVisible()
  await page.locator('.doc-controls__dots').click()
  await page.locator('#action-unpublish').click()
  await confirm(page)
  await expect.poll(async () => (await draft())._status).toBe('draft')
  await expectNoQuestion()
})

test('a bulk upload keeps texts and focal points through every step', async ({ page, records }) => {
  const credit = unique('credit')
  const account = await records.account('editor')
  records.removeLater('gallery-images', 'credit', credit)
  await openAs(page, account)
  await visit(page, '/admin/collections/gallery-images?limit=10')
  await button(page, 'Bulk Upload').click()
  const files = await Promise.all(['red', 'blue'].map((colour) => photoFile(colour, colour)))
  await page.locator('.bulk-upload--add-files input[type=file]').setInputFiles(files)

  const drawer = page.locator('.bulk-upload--file-manager')
  await formReady(page)
  await fillFields(drawer, { caption: 'Typed first', credit })
  await button(drawer, 'Edit Image').click()
  await page.locator('[name="X %"]').fill('20')
  await page.locator('[name="Y %"]').fill('0')
  await button(page, 'Apply Changes').click()
  await expect(page.locator('.edit-upload')).toBeHidden()
  await expect(input(drawer, 'caption')).toHaveValue('Typed first')

  await drawer.locator('.file-selections__remove--overlay').last().click()
  await expect(drawer).toContainText('1 of 1')
  await expect(input(drawer, 'caption')).toHaveValue('Typed first')

  await button(drawer, 'Save').click()
  await expect(notice(page, 'Failed to save 1 files')).toBeVisible()
  await input(drawer, 'alt').fill('A red wall')
  await page.context().setOffline(true)
  await button(drawer, 'Save').click()
  await expect(notice(page, 'could not be reached')).toBeVisible()
  await page.context().setOffline(false)
  await button(drawer, 'Save').click()
  await expect(drawer).toBeHidden()
  expect(await records.find('gallery-images', 'credit', credit)).toMatchObject([
    { alt: 'A red wall', caption: 'Typed first', focalX: 20, focalY: 0 },
  ])
})

test('the list of tours says what visitors see', async ({ page, records }) => {
  const [api, mark] = [await owner(), unique('standing')]
  const publish = async (name: string, fields = {}) =>
    `/api/tours/${(await records.publishTour({ title: `${mark} ${name}`, ...fields })).id}`
  await publish('A')
  await api.patch(`${await publish('B')}?draft=true`, { summary: 'New' })
  await publish('C', { unlisted: true })
  await api.patch(await publish('D'), { _status: 'draft' })
  const later = await publish('E')
  await api.patch(later, { _status: 'draft' })
  const at = new Date(Date.now() + 86_400_000).toISOString()
  expect((await api.post(`${later}/schedule`, { action: 'publish', at })).status).toBe(200)

  await openAs(page, await records.account('editor'))
  await visit(page, `/admin/collections/tours?search=${mark}&sort=title`)
  await expect(page.locator('#heading-_status')).toHaveText('Status')
  await expect(page.locator('td.cell-places').first()).toHaveText('—')
  await expect(page.locator('td.cell-_status')).toHaveText([
    'Live',
    'Live with unpublished changes',
    'Live, unlisted',
    'Unpublished',
    'Scheduled',
  ])
})

test('a new day is ready for typing, and outlives the deletion of its empty tour', async ({
  page,
  records,
}) => {
  const api = await owner()
  const id = await openNewDraft(page, await records.account('editor'), 'tours')
  expect(await records.find('tours', 'id', id)).toEqual([])
  expect((await api.delete(`/api/tours/${id}?overrideLock=true`)).status).toBe(200)

  await button(page, 'Itinerary').click()
  await button(page, 'Add Day').click()
  await expect(input(page, 'itinerary__0__title')).toBeFocused()
  await page.keyboard.type('To Kutaisi')
  const creations = []
  page.on('request', (request) => {
    if (request.url().endsWith('/api/tours?draft=true')) creations.push(request)
  })
  await button(warning(page), 'Save as a new tour').dblclick({ timeout: 20_000 })
  await page.waitForURL(({ pathname }) => !pathname.endsWith(id))
  expect(creations).toHaveLength(1)
  const copy = page.url().slice(-24)
  records.removeLater('tours', 'id', copy)
  const { json } = await api.get(`/api/tours/${copy}?draft=true`)
  expect(json.itinerary).toMatchObject([{ title: 'To Kutaisi' }])
})
