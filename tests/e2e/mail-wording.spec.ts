import type { Page } from '@playwright/test'
import { owner, visitor } from '../support/api'
import { waitForMail } from '../support/inbox'
import { formReady, notice, openAs, save } from './support/admin'
import { expect, test } from './support/test'
import { button, expectAccessible } from './support/visitor'

const SCREEN = 'globals/booking-mail'

const row = (page: Page, label: string) =>
  page.locator('.ct-mails button', { has: page.getByText(label, { exact: true }) })
const text = (page: Page) => page.getByRole('textbox', { name: 'Text', exact: true })
const preview = (page: Page) => page.frameLocator('iframe.ct-mail').locator('body')

test.afterEach(async () => {
  await (await owner()).post(`/api/${SCREEN}`, { inquiryReceived: { subject: null, body: null } })
})

test('staff reword a mail, see it arrive, and go back to the standard', async ({
  page,
  email,
  records,
}) => {
  await openAs(page, await records.account('staff'), SCREEN)
  await formReady(page)
  await expectAccessible(page, 'the list of mails', '.ct-mails')
  await row(page, 'Inquiry received').click()
  await expect(page.getByRole('heading', { name: 'Inquiry received' })).toBeFocused()
  await expect(preview(page)).toContainText('Thank you for writing to us.')

  await text(page).fill('Dear {name}')
  await expect(page.getByText('{Name} cannot be filled in for this mail')).toBeVisible()
  await button(page, 'All mails').click()
  await expect(row(page, 'Inquiry received')).toBeFocused()
  await page.locator('#action-save').click()
  await expect(notice(page, /Inquiry received/)).toBeVisible()
  await expect(row(page, 'Inquiry received')).toContainText('Needs correcting')

  await row(page, 'Inquiry received').click()
  await text(page).fill('Gamarjoba! ')
  await page.getByRole('button', { name: 'When we reply' }).click()
  await page.keyboard.type(' Nino')
  await expect(preview(page)).toContainText('Gamarjoba! We will get back to you soon. Nino')
  await expectAccessible(page, 'the wording of a mail', '.ct-wording > div')
  await save(page)
  await visitor().post('/api/inquiries', { name: 'Ada', email, message: 'Is May open?' })
  expect((await waitForMail(email)).text).toMatch(/Gamarjoba! .* Nino/)

  await page.reload()
  await formReady(page)
  await expect(text(page)).toHaveValue('Gamarjoba! {When we reply} Nino')
  await button(page, 'All mails').click()
  await expect(row(page, 'Inquiry received')).toContainText('Edited')
  await page.goBack()
  await button(page, 'Use the standard wording').click()
  await expect(preview(page)).toContainText('Thank you for writing to us.')
  await save(page)
  await button(page, 'All mails').click()
  await expect(row(page, 'Inquiry received')).not.toContainText('Edited')
})

test('on a phone, an amount that the wording leaves out is added to the preview', async ({
  page,
  records,
}) => {
  await openAs(page, await records.account('staff'), SCREEN)
  await page.setViewportSize({ width: 390, height: 844 })
  await page.reload()
  await formReady(page)
  await row(page, 'Balance due').click()
  await text(page).fill('Please pay.')
  await expect(page.getByText('The reader needs {Balance}')).toBeVisible()
  await expect(preview(page)).toContainText(/Please pay\.\s*Balance: €1,015\s*Pay the balance/)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390)

  await button(page, 'All mails').click()
  await row(page, 'New booking').click()
  await expect(preview(page)).toContainText('New booking: €435 paid')
  await expect(text(page)).toHaveCount(0)
})

test('Back goes to the list however often the preview has changed, and keeps the typing', async ({
  page,
  records,
}) => {
  await openAs(page, await records.account('staff'), SCREEN)
  await formReady(page)
  await row(page, 'Balance due').click()
  await expect(preview(page)).toContainText('is now due')
  for (const words of ['First words', 'Second words']) {
    await text(page).fill(words)
    await expect(preview(page)).toContainText(words)
  }
  await page.evaluate(() => history.back())
  await expect(row(page, 'Balance due')).toContainText('Edited')
})
