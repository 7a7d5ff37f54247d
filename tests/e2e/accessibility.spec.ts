import type { Page } from '@playwright/test'
import { expect, test } from './support/test'
import {
  button,
  countdown,
  expectAccessible,
  mainMenu,
  openDialog,
  pageForm,
  PHONE,
  send,
  sitemapPaths,
  submitButton,
  title,
  toast,
  visit,
  watchForErrors,
} from './support/visitor'

const DESKTOP = { width: 1440, height: 900 }
const MISSING = '/no-such-page'

const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)

test('every public page passes axe, fits a phone and logs no error', async ({ page, request }) => {
  test.slow()
  const errors = watchForErrors(page)
  const listed = await sitemapPaths(request)
  expect(listed).toEqual(expect.arrayContaining(['/', '/faq', '/terms', '/georgia-tour']))

  for (const path of [...listed, '/thank-you', MISSING]) {
    await page.setViewportSize(DESKTOP)
    const response = await visit(page, path)
    expect.soft(response?.status(), path).toBe(path === MISSING ? 404 : 200)
    expect
      .soft(response?.headers()['content-security-policy'], path)
      .toContain("default-src 'self'")
    await page
      .locator('details')
      .evaluateAll((all) => all.forEach((it) => it.setAttribute('open', '')))
    await expectAccessible(page, path)
    await page.setViewportSize(PHONE)
    expect.soft(await overflow(page), `sideways scroll on ${path}`).toBe(0)
  }
  await expect(title(page)).toHaveText('Page Not Found')
  expect(errors.filter((error) => !/no-such-page: .* status of 404/.test(error))).toEqual([])
})

const dialogs = [
  {
    path: '/tours',
    label: 'Express Interest',
    within: (page: Page) => page.getByRole('article').first(),
  },
  { path: '/georgia-tour', label: 'Reserve Spot', within: countdown },
  {
    path: '/moldova-tour',
    label: 'Join Waiting List',
    within: (page: Page) => page.locator('#book'),
  },
]

for (const { path, label, within } of dialogs) {
  test(`the ${label} dialog passes axe with its errors, and keeps and returns focus`, async ({
    page,
  }) => {
    const errors = watchForErrors(page)
    await page.setViewportSize(PHONE)
    await visit(page, path)
    const dialog = await openDialog(within(page), label)
    await send(dialog)
    await toast(page).hover()
    await expectAccessible(page, label)
    expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0)

    await button(toast(page), 'Dismiss').click()
    await button(dialog, 'Close').press('Shift+Tab')
    await expect(submitButton(dialog)).toBeFocused()
    await page.keyboard.press('Tab')
    await expect(button(dialog, 'Close')).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(button(within(page), label)).toBeFocused()
    expect(errors).toEqual([])
  })
}

test('the Tours menu, a toast and the mobile panel pass axe', async ({ page }) => {
  await visit(page, '/contact')
  await send(pageForm(page))
  await button(mainMenu(page), 'Tours').click()
  await toast(page).hover()
  await expectAccessible(page, 'the Tours menu and a toast')

  await page.setViewportSize(PHONE)
  await button(toast(page), 'Dismiss').click()
  await openDialog(mainMenu(page), 'Open menu')
  await expectAccessible(page, 'the mobile panel')
})

test('a tour on a phone, and its fullscreen gallery, pass axe', async ({ page }) => {
  await page.setViewportSize(PHONE)
  await visit(page, '/moldova-tour')
  await expectAccessible(page, 'a tour on a phone')
  await page.getByRole('button', { name: /^Enlarge/ }).click()
  await expect(page.getByRole('dialog', { name: 'Gallery' })).toBeVisible()
  await expectAccessible(page, 'the fullscreen gallery')
})
