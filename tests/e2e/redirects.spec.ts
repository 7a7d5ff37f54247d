import { owner, unique, visitor } from '../support/api'
import { site } from '../support/site'
import { listReady, openAs } from './support/admin'
import { expect, test } from './support/test'
import { button, expectAccessible, link, visit } from './support/visitor'

const newName = () => unique('old').replace(/\d/g, 'z')

const removeRedirects = async (name: string) =>
  (await owner()).delete(`/api/redirects?where[from][contains]=${name}`)

test('an owner pastes a list, and redirects a missing address with a click', async ({ page }) => {
  const name = newName()
  const missing = `/${name}/georgia.html`
  for (let times = 0; times < 25; times++) await visitor().get(missing)
  await openAs(page, site.owner)
  await page.goto('/admin/collections/redirects')
  await listReady(page)
  const row = page.getByRole('form', { name: missing })
  await expect(row).toContainText('25 requests')
  await expectAccessible(page, 'the missing addresses', '.ct-missing')
  await button(row, 'Redirect').click()
  await expect(row).toBeHidden()
  await expect(page.getByRole('row', { name: missing })).toContainText('/georgia-tour')

  await link(page, 'Paste or import a list').click()
  await page.getByLabel('Paste a list').fill(`/${name}.php  /about\n/contact  /faq`)
  await button(page, 'Preview the list').click()
  await expect(page.getByText('The site has a page at /contact')).toBeVisible()
  await button(page, 'Import 1 redirect').click()
  await expect(link(page, 'See the redirects')).toBeVisible()
  await page.goto(`/${name}.php?utm_source=a`)
  await expect(page).toHaveURL('/about?utm_source=a')
  await removeRedirects(name)
})

test('a link within the site to an old address arrives with its query', async ({ page }) => {
  const name = newName()
  const staff = await owner()
  await staff.create('redirects', { from: `/${name}/a`, to: '/about' })
  await staff.create('redirects', { from: `/${name}/b`, to: '/faq#top' })
  await visit(page, '/contact')
  for (const [from, to] of [
    ['a?x=1', '/about?x=1'],
    ['b?x=2', '/faq?x=2#top'],
  ]) {
    await page.evaluate(`window.next.router.push('/${name}/${from}')`)
    await expect(page).toHaveURL(to)
  }
  await removeRedirects(name)
})
