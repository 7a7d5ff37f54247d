import { expect, test } from './support/test'
import { button, link, mainMenu, openDialog, PHONE, title, visit } from './support/visitor'

test('the header lights the section that the visitor is in', async ({ page }) => {
  const menu = mainMenu(page)
  const lit = menu.locator('[aria-current]:visible')
  await visit(page, '/')
  await expect(lit).toHaveText(['Home'])
  for (const name of ['About', 'Contact']) {
    await link(menu, name).click()
    await expect(lit).toHaveText([name])
  }
  for (const [name, path] of [
    ['All Tours', '/tours'],
    ['Architecture Tour in Georgia', '/georgia-tour'],
  ] as const) {
    await button(menu, 'Tours').click()
    await link(menu, name).click()
    await expect(page).toHaveURL(path)
    await expect(lit).toHaveText(['Tours'])
  }
  await link(page.getByRole('contentinfo'), 'FAQ').click()
  await expect(lit).toHaveCount(0)
})

test('the Tours menu fits the window, and closes on Escape and on a click elsewhere', async ({
  page,
}) => {
  await visit(page, '/faq')
  const [tours, entry] = [button(mainMenu(page), 'Tours'), link(mainMenu(page), 'All Tours')]
  await tours.press('Enter')
  await page.keyboard.press('Tab')
  await expect(entry).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(entry).toBeHidden()
  await expect(tours).toBeFocused()

  await tours.click()
  await expect(entry).toBeInViewport({ ratio: 1 })
  await page.mouse.click(5, 400)
  await expect(entry).toBeHidden()
})

test('a phone has a 300 px panel on the right, which a link closes', async ({ page }) => {
  await page.setViewportSize(PHONE)
  await visit(page, '/')
  await expect(link(mainMenu(page), 'About')).toBeHidden()
  const panel = await openDialog(mainMenu(page), 'Open menu')
  await expect.poll(() => panel.boundingBox()).toMatchObject({ x: PHONE.width - 300, width: 300 })
  await link(panel, 'About').click()
  await expect(page).toHaveURL('/about')
  await expect(panel).toBeHidden()
})

test('every navigation starts at the top of the page', async ({ page }) => {
  const scrolled = () => page.evaluate(() => scrollY)
  await visit(page, '/')
  for (const name of ['Architecture Tour in Georgia', 'Terms of Service', 'FAQ']) {
    const before = await title(page).innerText()
    await link(page.getByRole('contentinfo').getByRole('navigation'), name).click()
    await expect(title(page)).not.toHaveText(before)
    await expect.poll(scrolled, { message: name }).toBe(0)
  }

  await page.evaluate(() => scrollTo(0, 40))
  await link(mainMenu(page), 'About').click()
  await expect(page).toHaveURL('/about')
  await expect.poll(scrolled).toBe(0)
})

test('a link leads to the next page without loading a new document', async ({ page }) => {
  await visit(page, '/')
  const loadedAt = await page.evaluate(() => performance.timeOrigin)
  for (const name of ['Architecture Tour in Georgia', 'FAQ', 'Find your booking']) {
    const before = await title(page).innerText()
    await link(page.getByRole('contentinfo').getByRole('navigation'), name).click()
    await expect(title(page)).not.toHaveText(before)
    expect(await page.evaluate(() => performance.timeOrigin), name).toBe(loadedAt)
  }
})

test('an unknown legal page says so, and leads home', async ({ page }) => {
  expect((await visit(page, '/legal/cookies'))?.status()).toBe(404)
  await expect(page.getByText("The legal document you're looking for doesn't exist.")).toBeVisible()
  await link(page, 'Return Home').click()
  await expect(page).toHaveURL('/')
})

test('an open tab loses an unpublished tour from its menu and footer with its next page', async ({
  page,
  records,
}) => {
  const { id, title: name } = await records.publishTour()
  await visit(page, '/faq')
  const links = page.locator(':is(header, footer) a', { hasText: name })
  await expect(links).toHaveCount(2)
  const loadedAt = await page.evaluate(() => performance.timeOrigin)
  await records.update('tours', id, { _status: 'draft' })
  await link(mainMenu(page), 'About').click()
  await expect(links).toHaveCount(0)
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt)
})
