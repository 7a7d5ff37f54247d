import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { unique, visitor } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { site } from '../support/site'
import { choose, formReady, input, notice, openForm, signIn } from './support/admin'
import { expect, test } from './support/test'
import { button, visit } from './support/visitor'

async function subscribe(email: string) {
  await visitor().post('/api/newsletter-signup', { email })
  await visitor().post(`/api${linkIn(await waitForMail(email), '/newsletter/confirm')}`)
}

async function pressAndConfirm(page: Page, label: string) {
  await button(page, label).click()
  await button(page.locator('.confirmation-modal'), label).click()
}

test('staff write an announcement, test it and send it', async ({ page, email, records }) => {
  const [subject, account] = [unique('Spring dates'), await records.account('staff')]
  const tour = await records.tour('georgia-tour')
  await subscribe(email)
  await signIn(page, account)
  await openForm(page, 'collections/announcements/create')
  await input(page, 'subject').fill(subject)
  await page.locator('[contenteditable=true]').click()
  await page.keyboard.type('New dates are out.\n/tour')
  await page.getByRole('option', { name: 'Tour card' }).click()
  await choose(page, 'tour', tour.title)
  // The editor hands a block's value to the form a moment later, and a save before that is refused.
  await expect(async () => {
    const answer = page.waitForResponse(/\/api\/announcements\?/, { timeout: 5000 })
    await page.locator('#action-save').click()
    expect((await answer).ok()).toBe(true)
  }).toPass()
  await page.waitForURL(/announcements\/[0-9a-f]{24}/)
  await formReady(page)
  await expect(page.frameLocator('.ct-mail').getByText(tour.title)).toBeVisible()

  await button(page, 'Send me a test').click()
  await expect(notice(page, 'A test is on its way')).toBeVisible()
  await waitForMail(account.email, /^\[Test\]/)

  await pressAndConfirm(page, 'Send to subscribers')
  expect((await waitForMail(email, new RegExp(subject))).text).toContain('New dates are out.')
  await expect(page.getByRole('heading', { name: 'Sent', exact: true })).toBeVisible()
})

test('the owner exports and erases a person', async ({ page, email, records }) => {
  await subscribe(email)
  await signIn(page, site.owner)
  await visit(page, '/admin/personal-data')
  // What is typed before the page has hydrated is lost.
  await expect(async () => {
    await input(page, 'email').clear()
    await input(page, 'email').fill(email)
    expect(await button(page, 'Find').isEnabled()).toBe(true)
  }).toPass()
  await button(page, 'Find').click()
  await expect(page.getByRole('row', { name: 'Newsletter subscription 1' })).toBeVisible()

  const download = page.waitForEvent('download')
  await button(page, 'Export').click()
  const exported = JSON.parse(await readFile(await (await download).path(), 'utf8'))
  expect(exported.subscribers).toMatchObject([{ email }])

  await pressAndConfirm(page, 'Erase')
  await expect(page.getByRole('row', { name: 'Newsletter subscription None' })).toBeVisible()
  expect(await records.find('messages', 'to', email)).toEqual([])
})
