import { expect, type Locator, type Page } from '@playwright/test'
import { plainImage } from '../../support/records'
import { button, visit } from './visitor'

/** Payload marks a form once it takes input; what is typed before that is lost. */
export const formReady = (page: Page) =>
  page.locator('form[data-form-ready=true]').first().waitFor()

/** A list writes its query into the address once it runs, which undoes a navigation under way. */
export const listReady = (page: Page) => page.waitForURL(/[?&]limit=/)

export async function openForm(page: Page, path: string) {
  await page.goto(`/admin/${path}`)
  await formReady(page)
}

export async function signIn(page: Page, { email, password }: { email: string; password: string }) {
  await page.context().clearCookies()
  await openForm(page, 'login')
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(password)
  await button(page, 'Login').click()
  await page.waitForURL('/admin')
}

export const input = (scope: Page | Locator, name: string) => scope.locator(`#field-${name}`)

export async function fillFields(scope: Page | Locator, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await input(scope, name).fill(value)
}

/**
 * Ends once the form has had a state that matches checked. That begins a moment after a change, and
 * its answer would otherwise overtake a save's and wipe the marks that it left.
 */
export const formChecked = (page: Page, state: RegExp) =>
  page.waitForResponse(
    (response) =>
      'next-action' in response.request().headers() &&
      state.test(response.request().postData() ?? ''),
  )

export async function fillAndSettle(page: Page, values: Record<string, string>) {
  const checked = formChecked(page, RegExp(`"value":"?${Object.values(values).at(-1)}\\b`))
  await fillFields(page, values)
  await checked
}

export async function choose(page: Page, name: string, option: string) {
  await input(page, name).locator('.rs__control').click()
  await page.keyboard.insertText(option)
  await page.locator('.rs__option', { hasText: option }).click()
}

export const notice = (page: Page, text: string | RegExp) =>
  page.locator('[data-sonner-toast]', { hasText: text }).first()

export async function save(page: Page) {
  await page.locator('#action-save').click()
  await expect(notice(page, /success|saved/i)).toBeVisible()
}

export const photoFile = async (name: string, background: string) => ({
  name: `${name}.jpg`,
  mimeType: 'image/jpeg',
  buffer: await plainImage(900, 600, background).jpeg().toBuffer(),
})

/** Signs in without the form, on a desktop, and opens a screen of the admin. */
export async function openAs(page: Page, account: object, path = '') {
  await page.request.post('/api/users/login', { data: account })
  await page.setViewportSize({ width: 1440, height: 900 })
  if (path.startsWith('collections/')) await openForm(page, path)
  else await visit(page, path ? `/admin/${path}` : '/admin')
}

/** Opens a new record that autosaves, and returns its id. */
export async function openNewDraft(page: Page, account: object, collection: string) {
  await openAs(page, account)
  await openForm(page, `collections/${collection}/create`)
  await page.waitForURL(/\/[0-9a-f]{24}$/)
  return page.url().slice(-24)
}

/** Presses an action's button, and answers its question. */
export async function act(page: Page, label: string) {
  await button(page, label).click()
  await button(page.locator('.confirmation-modal'), label).click()
}

export const figure = (page: Page, label: string) =>
  page.locator('.ct-figures a', { hasText: label }).locator('b')

export const departureHead = (page: Page) => page.getByRole('region', { name: 'This departure' })

/** Opens a tab of a departure's page. */
export async function openTab(page: Page, name: string) {
  const tab = departureHead(page).getByRole('link', { name, exact: true })
  await tab.click()
  await expect(tab).toHaveAttribute('aria-current', 'page')
}

export const bookingState = (page: Page) => page.locator('.ct-booking .ct-badge').first()

/** Opens one of a booking's forms, fills it in by label, previews it and carries it out. */
export async function amend(page: Page, label: string, values: Record<string, string> = {}) {
  await page.getByText('Change the booking').click()
  await button(page, label).click()
  const form = page.getByRole('group', { name: label })
  for (const [name, value] of Object.entries(values)) {
    const control = form.getByLabel(name)
    const isSelect = await control.evaluate(({ tagName }) => tagName === 'SELECT')
    await (isSelect ? control.selectOption(value) : control.fill(value))
  }
  await button(form, 'Preview').click()
  await button(form, label).click()
  await expect(form).toHaveCount(0)
}
