import { expect, test } from './support/test'
import {
  button,
  countdown,
  field,
  openDialog,
  pageForm,
  PHONE,
  send,
  swipe,
  toast,
  visit,
} from './support/visitor'

test('a toast takes the place of the one before, and leaves after five seconds', async ({
  page,
}) => {
  await page.clock.install()
  await visit(page, '/stefano-tour')
  await page.clock.pauseAt(Date.now() + 60_000)
  const form = pageForm(page)
  await field(form, 'Name').press('Enter')
  await expect(toast(page)).toContainText('Name and email are required')
  await page.clock.runFor(3000)

  await field(form, 'Name').fill('Nino')
  await field(form, 'Name').press('Enter')
  await expect(toast(page)).toHaveText(['Please enter your email address'])
  await page.clock.runFor(4900)
  await expect(toast(page)).toBeVisible()
  await page.clock.runFor(200)
  await expect(toast(page)).toBeHidden()
})

test('a toast stays clear of a dialog, F8 reaches it and Escape dismisses only the toast', async ({
  page,
}) => {
  await page.setViewportSize(PHONE)
  await visit(page, '/georgia-tour')
  const dialog = await openDialog(countdown(page), 'Reserve Spot')
  await send(dialog)
  await expect(toast(page)).toBeInViewport({ ratio: 1 })
  const [above, below] = [await toast(page).boundingBox(), await dialog.boundingBox()]
  expect(Number(above?.y) + Number(above?.height)).toBeLessThan(Number(below?.y))
  await button(toast(page), 'Dismiss').click({ trial: true })

  await page.keyboard.press('F8')
  await expect(toast(page)).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(toast(page)).toBeHidden()
  await expect(field(dialog, 'Name')).toBeFocused()
})

test.describe('on a touch screen', () => {
  test.use({ viewport: PHONE, hasTouch: true })

  test('a swipe of 50 px dismisses a toast', async ({ page }) => {
    await page.clock.install()
    await visit(page, '/contact')
    await page.clock.pauseAt(Date.now() + 60_000)
    await field(pageForm(page), 'Name').press('Enter')
    await swipe(toast(page), 40)
    await expect(toast(page)).toBeVisible()
    await swipe(toast(page), 60)
    await expect(toast(page)).toBeHidden()
  })
})
