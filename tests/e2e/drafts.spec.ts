import type { Page } from '@playwright/test'
import { owner, unique } from '../support/api'
import { inDays } from '../support/records'
import { paragraph, richText, words } from '../support/rich-text'
import { formReady, input, notice, openAs, openForm, save } from './support/admin'
import { expect, test } from './support/test'
import { button, expectAccessible, link, sitemapPaths, title, visit } from './support/visitor'

const status = (page: Page) => page.locator('.status__value')
const textAt = async (page: Page, path: string) => (await page.request.get(path)).text()

async function saveDraft(page: Page) {
  await button(page, 'Save Draft').click()
  await expect(notice(page, /draft saved/i)).toBeVisible()
}

test('a draft of the about page shows beside its form only, and can be discarded', async ({
  page,
  records,
}) => {
  const api = await owner()
  const published = (await api.get('/api/globals/about?depth=0')).json
  await openAs(page, await records.account('editor'))
  try {
    await openForm(page, 'globals/about')
    await page.locator('.live-preview-toggler').click()
    const preview = page.frameLocator('iframe.live-preview-iframe, #live-preview-iframe')
    await expect(preview.getByRole('heading', { level: 1 })).toHaveText(published.heading)
    await input(page, 'heading').fill('Not for visitors')
    await saveDraft(page)
    await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Not for visitors')
    expect(await textAt(page, '/about')).not.toContain('Not for visitors')

    await api.post('/api/globals/about?draft=true', { intro: 'A colleague’s draft' })
    await page.locator('#action-save').click()
    await expect(notice(page, 'Someone else has changed the draft')).toBeVisible()
    await expect(status(page)).toHaveText('Changed')
    await saveDraft(page)
    await expect(input(page, 'intro')).toHaveValue('A colleague’s draft')

    await openForm(page, 'globals/about')
    await expect(status(page)).toHaveText('Changed')
    await button(page, 'Revert to published').click()
    const confirm = button(page.locator('.confirmation-modal'), 'Confirm')
    await Promise.all([page.waitForEvent('load'), confirm.click()])
    await formReady(page)
    await expect(input(page, 'heading')).toHaveValue(published.heading)
    await expect(status(page)).toHaveText('Published')
  } finally {
    await api.post('/api/globals/about', published)
  }
})

test('settling a conflict saves a draft, and neither publishes nor unpublishes', async ({
  page,
  records,
}) => {
  const api = await owner()
  const question = unique('May I')
  const answer = richText(paragraph(words('Yes.')))
  const { id } = await records.create('faqs', { question, answer })
  await openAs(page, await records.account('editor'), `collections/faqs/${id}`)
  // The form has a published record in the first round, and a draft in the second.
  for (const mine of ['Mine, first', 'Mine, second']) {
    await api.patch(`/api/faqs/${id}?draft=true`, { question: unique('Theirs') })
    await input(page, 'question').fill(mine)
    await button(page, 'Save Draft').click()
    await page.getByLabel('Keep what is in this form').check()
    await button(page, 'Save a draft with these choices').click()
    await expect(page.locator('.ct-conflicts')).toBeHidden()
    await expect(status(page)).toHaveText('Changed')
    expect((await api.get(`/api/faqs/${id}?draft=true`)).json.question).toBe(mine)
    expect((await api.get(`/api/faqs/${id}`)).json).toMatchObject({
      question,
      _status: 'published',
    })
  }
})

test('an own legal page is in the footer and the sitemap once it is published', async ({
  page,
  records,
}) => {
  const name = unique('Imprint')
  const sections = [{ heading: 'Who we are', body: richText(paragraph(words('Two guides.'))) }]
  const draft = { title: name, lastUpdated: inDays(0), sections, _status: 'draft' }
  const { id, path } = await records.create('legal-pages', draft)
  expect((await page.request.get(path)).status()).toBe(404)
  await openAs(page, await records.account('editor'), `collections/legal-pages/${id}`)
  expect(await textAt(page, `/preview/${id}`)).toContain('Two guides.')
  await save(page)
  await expect(status(page)).toHaveText('Published')
  await input(page, 'path').fill(`${name} moved`)
  await page.locator('#action-save').click()
  await expect(input(page, 'path')).toHaveValue(`${path}-moved`)

  await visit(page, path)
  await expect(page).toHaveURL(`${path}-moved`)
  await expect(title(page)).toHaveText(name)
  const inFooter = link(page.getByRole('navigation', { name: 'Legal' }), name)
  await expect(inFooter).toHaveAttribute('href', `${path}-moved`)
  expect(await sitemapPaths(page.request)).toContain(`${path}-moved`)
  await expectAccessible(page, 'an own legal page')
})

test('changes to a tour are scheduled, shown in the list, cancelled, and go live', async ({
  page,
  records,
}) => {
  const api = await owner()
  const tour = await records.publishTour({ summary: 'Before' })
  await api.patch(`/api/tours/${tour.id}?draft=true`, { summary: 'Afterwards' })
  await openAs(page, await records.account('editor'), `collections/tours/${tour.id}`)
  const panel = page.getByRole('region', { name: 'Schedule' })
  await button(panel, 'Publish later…').click()
  await panel.getByLabel('Publish on').fill(`${inDays(-2)}T09:00`)
  await button(panel, 'Schedule').click()
  await expect(panel).toContainText('That time has passed')
  await panel.getByLabel('Publish on').fill(`${inDays(9)}T09:00`)
  await button(panel, 'Schedule').click()
  await expect(page.locator('.ct-schedule-notice')).toContainText(/Goes live on .* 09:00/)

  await visit(page, `/admin/collections/tours?search=${tour.slug}`)
  await expect(page.locator('td.cell-schedule')).toContainText(/Goes live .* 09:00/)
  await openForm(page, `collections/tours/${tour.id}`)
  await button(panel, 'Cancel').click()
  await expect(page.locator('.ct-schedule-notice')).toBeHidden()

  expect(await textAt(page, `/${tour.slug}`)).not.toContain('Afterwards')
  const at = new Date(Date.now() + 5000).toISOString()
  await api.post(`/api/tours/${tour.id}/schedule`, { action: 'publish', at })
  await expect
    .poll(() => textAt(page, `/${tour.slug}`), { timeout: 30_000 })
    .toContain('Afterwards')
})
