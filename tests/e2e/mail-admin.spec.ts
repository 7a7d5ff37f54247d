import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { unique, visitor } from '../support/api'
import { linkIn, smtp, waitForMail } from '../support/inbox'
import { paragraph, richText, words } from '../support/rich-text'
import { site } from '../support/site'
import {
  choose,
  formReady,
  input,
  listReady,
  notice,
  openAs,
  openForm,
  signIn,
} from './support/admin'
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

test('staff tag a subscriber, write to the tag, and unsubscribe them', async ({
  page,
  email,
  records,
}) => {
  const [subject, tag] = [unique('Spring dates'), unique('fair').toLowerCase()]
  await subscribe(email)
  await openAs(page, await records.account('staff'))
  await page.goto(`/admin/collections/subscribers?search=${email}`)
  await listReady(page)
  const field = page.getByLabel('Tag for 1 selected subscriber')
  // A click before the page has hydrated is lost.
  await expect(async () => {
    await page.locator('.cell-_select input').click()
    await expect(field).toBeVisible({ timeout: 1000 })
  }).toPass()
  await field.fill(tag)
  await button(page, 'Add tag').click()
  await expect(notice(page, 'was added to 1 subscriber')).toBeVisible()

  const body = richText(paragraph(words('New dates are out.')))
  const { id } = await records.create('announcements', { subject, body })
  await openForm(page, `collections/announcements/${id}`)
  await choose(page, 'group', `Tagged “${tag}”`)
  await page.locator('#action-save').click()
  await expect(page.getByText('It will go to 1 confirmed subscriber.')).toBeVisible()
  await pressAndConfirm(page, 'Send to subscribers')
  await waitForMail(email, new RegExp(subject))
  await expect(page.getByText(`Sent to: Tagged “${tag}”`)).toBeVisible()

  const [subscriber] = await records.find('subscribers', 'email', email)
  await openForm(page, `collections/subscribers/${subscriber.id}`)
  await expect(page.getByText(/^Opted in on .*, by following our link/)).toBeVisible()
  await pressAndConfirm(page, 'Unsubscribe')
  await expect(page.getByText(/^Unsubscribed on .*, by asking staff/)).toBeVisible()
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

test.describe('trouble with mail', () => {
  test.afterEach(() => smtp.refuse())

  test('a quota shows on Today and the announcement, whose failed mail is then resent', async ({
    page,
    email,
    records,
  }) => {
    await subscribe(email)
    const subject = unique('Autumn dates')
    const { id } = await records.create('announcements', {
      subject,
      body: richText(paragraph(words('New dates are out.'))),
    })
    await smtp.refuse({ step: 'MAIL', reply: '550 5.4.5 Daily user sending limit exceeded' })
    await openAs(page, await records.account('staff'), `collections/announcements/${id}`)
    await pressAndConfirm(page, 'Send to subscribers')
    const pause = page.getByRole('region', { name: 'Mail is paused' })
    await expect(pause).toContainText('sending limit exceeded', { timeout: 30_000 })
    await visit(page, '/admin')
    await expect(pause).toContainText('sending limit exceeded')

    await smtp.refuse({ step: 'RCPT', reply: '550 5.1.1 No such user', to: email })
    await openForm(page, `collections/announcements/${id}`)
    await page.request.post('/api/messages/try-now', { data: {}, headers: { Origin: site.url } })
    await button(page, 'Resend all…').click()
    await expect(page.getByText('1 failed mail still applies')).toBeVisible()
    await smtp.refuse()
    await button(page, 'Resend 1 mail').click()
    await waitForMail(email, new RegExp(subject))
    await expect(pause).toBeHidden()
    await expect(page.getByRole('heading', { name: 'Sent', exact: true })).toBeVisible()
  })
})

test('the owner changes a retention time, and sees its count first', async ({ page }) => {
  await openAs(page, site.owner, 'retention')
  const months = page.getByLabel('Inquiries: months to keep')
  const save = page.getByRole('button', { name: /these times$/ })
  await expect(page.getByText('Nothing would be deleted now.')).toHaveCount(4)
  const longer = String(Number(await months.inputValue()) + 1)
  await months.fill('0')
  await expect(page.getByText('Enter a whole number from 1 to 120.')).toBeVisible()
  await expect(save).toBeDisabled()
  await months.fill(longer)
  await save.click()
  await expect(notice(page, 'Saved')).toBeVisible()
  await page.reload()
  await expect(months).toHaveValue(longer)
})
