import { site } from '../support/site'
import { signIn } from './support/admin'
import { keptPaths, untilKept } from './support/caches'
import { test } from './support/relay'
import { expect } from './support/test'
import { link, mainMenu, title, visit } from './support/visitor'

test('visited pages stay readable offline, with their styles', async ({ page, relay, context }) => {
  await visit(page, `${relay.url}/georgia-tour`)
  await untilKept(page)
  await link(page.getByRole('contentinfo'), 'FAQ').click()
  await expect(title(page)).toHaveText('Frequently Asked Questions')
  await untilKept(page)

  relay.disconnect()
  await context.setOffline(true)
  await expect(page.getByText('You are offline.')).toBeVisible()
  const devtools = await context.newCDPSession(page)
  await devtools.send('Network.clearBrowserCache')

  for (const [path, heading] of [
    ['/georgia-tour', 'Architecture Tour in Georgia'],
    ['/faq', 'Frequently Asked Questions'],
  ] as const) {
    await visit(page, relay.url + path)
    await expect(title(page)).toHaveText(heading)
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(250, 248, 243)')
    await expect(page.getByRole('banner')).toHaveCSS('position', 'sticky')
  }

  await link(page.getByRole('contentinfo'), 'Architecture Tour in Georgia').click()
  await expect(title(page)).toHaveText('Architecture Tour in Georgia')
  await link(mainMenu(page), 'About').click()
  await expect(title(page)).toHaveText('You are offline')
})

test('online, a kept page shows an edit at once, and is dropped when unpublished', async ({
  page,
  records,
}) => {
  const tour = await records.publishTour({ summary: 'First wording.' })
  const path = `/${tour.slug}`
  await visit(page, path)
  await untilKept(page)

  await records.update('tours', tour.id, { summary: 'Second wording.' })
  await visit(page, path)
  await expect(page.getByRole('main')).toContainText('Second wording.')

  // Twice, because the router may remember a page that it fetched itself.
  for (const summary of ['Third wording.', 'Fourth wording.']) {
    await link(mainMenu(page), 'About').click()
    await page.waitForURL('/about')
    await records.update('tours', tour.id, { summary })
    await link(page.getByRole('contentinfo'), tour.title).click()
    await expect(page.getByRole('main')).toContainText(summary)
  }

  await records.update('tours', tour.id, { _status: 'draft' })
  expect((await page.goto(path))?.status()).toBe(404)
  await expect.poll(() => keptPaths(page)).not.toContain(path)
})

test('nothing from the admin, the API or a preview is kept', async ({ page, records }) => {
  const tour = await records.tour('georgia-tour')
  await visit(page, '/tours')
  await untilKept(page)
  await signIn(page, site.owner)
  for (const path of ['/api/users/me', '/api/availability', `/preview/${tour.id}`]) {
    expect((await page.goto(path))?.status()).toBe(200)
  }
  await visit(page, '/about')
  await untilKept(page)

  const pages = (await keptPaths(page)).filter((path) => !/^\/(_next\/static|media)\//.test(path))
  expect(pages.sort()).toEqual(['/about', '/tours'])
})
