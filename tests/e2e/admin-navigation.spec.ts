import type { Page } from '@playwright/test'
import { site } from '../support/site'
import { formReady, listReady, openAs } from './support/admin'
import { expectUsable } from './support/booking'
import { expect, test } from './support/test'
import { button, link, PHONE } from './support/visitor'

const nav = (page: Page) => page.getByRole('navigation', { name: 'Back office' })
const lit = (page: Page) => nav(page).locator('[aria-current]')

test('on a laptop the navigation is open, lights the screen and keeps its counts fresh', async ({
  page,
  email,
  records,
}) => {
  const { id } = await records.create('inquiries', { name: 'Ada', email, message: 'Is May open?' })
  const waiting = (await records.find('inquiries', 'status', 'new')).length
  await openAs(page, site.owner)
  await page.setViewportSize({ width: 1100, height: 720 })
  await expect(nav(page).locator('.ct-nav-entry')).toHaveCount(10)
  await expect(lit(page)).toHaveText('Today')

  await nav(page)
    .getByRole('link', { name: /^Inquiries \d+ waiting/ })
    .click()
  await listReady(page)
  await expect(lit(page)).toHaveText(['Inquiries', 'All inquiries'])
  await expect(link(nav(page), `${waiting} not yet answered`)).toBeVisible()

  await link(nav(page), 'Reports').click()
  await link(page.getByRole('navigation', { name: 'Reports' }), 'Leads').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Admin Dashboard')
  await expect(lit(page)).toHaveText('Reports')

  await records.update('inquiries', id, { status: 'replied' })
  await page.evaluate(() => history.go(-2))
  await expect(lit(page)).toHaveText(['Inquiries', 'All inquiries'])
  await expect(link(nav(page), `${waiting} not yet answered`)).toHaveCount(0)

  await link(nav(page), 'Settings').click()
  await link(page.getByRole('main'), 'Launch checklist').click()
  await expect(page.getByText('No trial records')).toBeVisible()
})

test('Today passes axe on a phone and a laptop, in light and dark', async ({
  page,
  email,
  records,
}) => {
  await records.create('inquiries', { name: 'Ada', email, message: 'Is May open?' })
  await openAs(page, site.owner)
  await expect(page.getByRole('region', { name: 'Unanswered inquiries' })).toBeVisible()
  await expect(
    nav(page)
      .getByRole('link', { name: /waiting$/ })
      .first(),
  ).toBeVisible()
  await expectUsable(page, 'Today')

  await page.setViewportSize(PHONE)
  await expect(link(nav(page), 'Reports')).toBeHidden()
  await button(nav(page), 'Menu').press('Enter')
  await button(nav(page), 'More under Inquiries').press('Enter')
  await expect(link(nav(page), 'Saved answers')).toBeVisible()
  await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'))
  await expectUsable(page, 'Today on a phone, in the dark')
  await page.keyboard.press('Escape')
  await expect(button(nav(page), 'Menu')).toBeFocused()
  await expect(link(nav(page), 'Reports')).toBeHidden()
})

test('an editor has a home of their own, and only their own entries', async ({ page, records }) => {
  const tour = await records.publishTour()
  await openAs(page, await records.account('editor'))
  await expect(nav(page).locator('.ct-nav-entry > a')).toHaveText(['Today', 'Website', 'Settings'])
  await expectUsable(page, 'an editor’s Today')
  await link(page.getByRole('region', { name: 'Published last' }), tour.title).click()
  await formReady(page)
  await expect(lit(page)).toHaveText(['Website', 'Tours'])
  await expect(page.getByRole('link', { name: /^Versions/ })).toBeVisible()
  await expect(link(page, 'API')).toHaveCount(0)
})
