import type { Page } from '@playwright/test'
import { owner, unique } from '../support/api'
import { site } from '../support/site'
import { input, openAs } from './support/admin'
import { confirmedBooking, expectUsable, NAME, test } from './support/booking'
import { expect } from './support/test'
import { button, link, PHONE, title } from './support/visitor'

const box = (page: Page) => page.getByRole('combobox', { name: 'Search' })
const dialog = (page: Page) => page.getByRole('dialog', { name: 'Search' })
const goDark = (page: Page) =>
  page.evaluate(() => (document.documentElement.dataset.theme = 'dark'))

test('the search opens by keyboard, keeps the newest answer, and says when it fails', async ({
  page,
  records,
  email,
}) => {
  const name = unique('Núñez')
  const { id } = await records.create('inquiries', { name: `Ana ${name}`, email })
  await records.create('inquiries', { name: `Bo ${name}`, phone: '1' })
  await openAs(page, site.owner, `collections/inquiries/${id}`)
  await input(page, 'notes').press('/')
  await expect(input(page, 'notes')).toHaveValue('/')
  await page.keyboard.press('Control+k')
  await expect(box(page)).toBeFocused()

  const slow = page.waitForRequest('**/api/search')
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route('**/api/search', (route) => resolve(() => route.continue()), { times: 1 })
  })
  await box(page).fill('Georgia')
  const release = await held
  await box(page).fill(name.replace('Núñez', 'nunez'))
  const options = dialog(page).getByRole('option')
  await expect(options).toContainText(['Bo', 'Ana'])
  await release()
  await (await (await slow).response())?.finished()
  await expectUsable(page, 'the search')
  await expect(options).toContainText(['Bo', 'Ana'])

  await page.route('**/api/search', (route) => route.fulfill({ status: 503, body: 'Down' }), {
    times: 1,
  })
  await box(page).fill(name)
  await expect(dialog(page).getByRole('alert')).toContainText('The search failed.')
  await expect(options).toHaveCount(0)
  await button(dialog(page), 'Try again').click()
  await expect(options).toHaveCount(2)
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  // The note is not saved yet.
  await button(page, 'Leave anyway').click()
  await expect(page).toHaveURL(`/admin/people/${id}`)
})

test('on a phone, Enter opens a pasted reference while the menu is closed', async ({
  page,
  openTrip,
  email,
}) => {
  const { id, reference } = await confirmedBooking((await openTrip()).id, email)
  await openAs(page, site.owner, 'people')
  await page.setViewportSize(PHONE)
  await goDark(page)
  await button(page, 'Search').click()
  await box(page).fill(email)
  await expect(dialog(page).getByRole('option')).toContainText([NAME, reference])
  await expectUsable(page, 'the search on a phone, in the dark')
  await page.keyboard.press('Escape')
  await expect(button(page, 'Search')).toBeFocused()

  await page.keyboard.press('/')
  await box(page).fill(reference.toLowerCase().replace('-', ''))
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(`/admin/collections/bookings/${id}`)
  await expect(dialog(page)).toHaveCount(0)

  const [payment] = await (await owner()).find('payments', { booking: id })
  await page.goto(`/admin/collections/payments/${payment.id}`)
  await expect(title(page)).toHaveText(`Payment: ${NAME}`)
  await expect(link(page, `${NAME} (${reference})`)).toBeVisible()
  await expect(page.locator('input:disabled')).toHaveCount(0)
})
