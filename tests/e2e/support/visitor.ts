import { setTimeout as sleep } from 'node:timers/promises'
import AxeBuilder from '@axe-core/playwright'
import { expect, type APIRequestContext, type Locator, type Page } from '@playwright/test'

export const PHONE = { width: 360, height: 780 }

/** Opens a page and waits until it answers to clicks: Next adds its announcer once it has hydrated. */
export async function visit(page: Page, path: string) {
  const response = await page.goto(path)
  await page.locator('next-route-announcer').waitFor({ state: 'attached' })
  // Until then, the parts of a tour's page that are out of sight have estimated heights.
  await page.locator('#in-steps').waitFor({ state: 'detached' })
  return response
}

export async function sitemapPaths(request: APIRequestContext) {
  const sitemap = await (await request.get('/sitemap.xml')).text()
  return [...sitemap.matchAll(/<loc>(.+?)<\/loc>/g)].map(([, url = '']) => new URL(url).pathname)
}

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true })

export const link = (scope: Page | Locator, name: string) =>
  scope.getByRole('link', { name, exact: true })

export const field = (form: Locator, name: string) =>
  form.getByRole('textbox', { name, exact: true })

export const title = (page: Page) => page.getByRole('heading', { level: 1 })
export const mainMenu = (page: Page) => page.getByRole('navigation', { name: 'Main' })
export const summary = (page: Page) => page.getByRole('complementary', { name: 'Dates and price' })
export const countdown = (page: Page) => page.locator('.deadline')
export const toast = (page: Page) => page.locator('.toast')

export const tourCard = (page: Page, name: string) =>
  page.getByRole('article').filter({ has: page.getByRole('heading', { name, exact: true }) })

/** The message form that stands in the page itself, not in a dialog or the footer. */
export const pageForm = (page: Page) =>
  page.locator('main form:not(dialog *)').filter({ has: page.locator('[name=message]') })

export async function fillIn(form: Locator, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await field(form, name).fill(value)
}

export const submitButton = (form: Locator) =>
  form.getByRole('button', { name: /^(Send |Join the List)/ })

export const send = (form: Locator) => submitButton(form).click()

export async function openDialog(scope: Locator, label: string) {
  await button(scope, label).click()
  const dialog = scope.page().getByRole('dialog')
  await expect(dialog).toBeVisible()
  return dialog
}

/** Drags a finger across the middle of an element. Needs `hasTouch`. */
export async function swipe(target: Locator, pixels: number) {
  await target.scrollIntoViewIfNeeded()
  const box = await target.boundingBox()
  if (!box) throw new Error('There is nothing to swipe')
  const at = (share: number) => [
    { x: box.x + box.width / 2 + pixels * share, y: box.y + box.height / 2 },
  ]
  const input = await target.page().context().newCDPSession(target.page())
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) })
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) })
  }
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await input.detach()
}

export async function expectAccessible(page: Page, what: string, within = 'html') {
  // After a form's post, the next page's text can be found before its styles have arrived.
  await page.waitForLoadState()
  await page.evaluate(() => document.fonts.ready)
  // Contrast cannot be judged halfway through a fade. An animation out of sight may never finish.
  await Promise.race([
    page.evaluate(() => Promise.allSettled(document.getAnimations().map((it) => it.finished))),
    sleep(5000, undefined, { ref: false }),
  ])
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze()
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  expect.soft(found, `axe on ${what}`).toEqual([])
}

/** Gathers console errors and uncaught exceptions. Chromium reports a CSP violation as the former. */
export function watchForErrors(page: Page) {
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(`${page.url()}: ${error.message}`))
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.location().url}: ${message.text()}`)
  })
  return errors
}
