import { readFile } from 'node:fs/promises'
import { expect, type Locator, type Page } from '@playwright/test'
import { MongoClient } from 'mongodb'
import { owner, uniqueEmail } from '../support/api'
import { site } from '../support/site'
import { IPHONE } from '../support/user-agents'
import { listReady, notice, signIn } from './support/admin'
import { banner, test } from './support/counting'
import {
  button,
  field,
  fillIn,
  link,
  mainMenu,
  pageForm,
  PHONE,
  send,
  toast,
  visit,
} from './support/visitor'

/** Exact figures need a site on which earlier tests have left none. */
async function forgetVisitsAndInquiries() {
  const client = await MongoClient.connect(site.databaseUrl)
  for (const name of ['sessions', 'daily-totals', 'inquiries'])
    await client.db().collection(name).deleteMany({})
  await client.close()
}

test.beforeEach(forgetVisitsAndInquiries)
test.afterAll(forgetVisitsAndInquiries)

async function inquire(page: Page, Name: string, Email: string) {
  await fillIn(pageForm(page), { Name, Email, Message: 'Is there time for a tripod?' })
  await send(pageForm(page))
  await expect(toast(page).first()).toContainText(/back to you soon|Thank you/)
}

const scrollTo = (page: Page, share: number) =>
  page.evaluate((to) => {
    const top = document.documentElement.scrollHeight * to - innerHeight
    window.scrollTo({ top, behavior: 'instant' })
    return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
  }, share)

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click()

const pairs = (within: Locator, label: string) =>
  within.evaluateAll(
    (all, selector) =>
      Object.fromEntries(
        all.map((it) => [selector, 'b'].map((part) => it.querySelector(part)?.textContent)),
      ),
    label,
  )

const expectCards = (page: Page, cards: Record<string, string>) =>
  expect.poll(() => pairs(page.locator('.ct-figures a'), 'span')).toMatchObject(cards)

const expectBars = (page: Page, name: string, bars: Record<string, string>) =>
  expect.poll(() => pairs(panel(page, name).locator('.ct-bars a'), 'span')).toMatchObject(bars)

const funnelRow = (page: Page, name: string) =>
  page.getByRole('row', { name: new RegExp(`^${name} `) }).getByRole('cell')

test('known visits, with and without consent, give the exact figures on each view', async ({
  page,
  newcomer,
}) => {
  test.slow()
  const [api, email, start] = [await owner(), uniqueEmail(), Date.now()]
  const [tour] = await api.find('tours', { slug: 'georgia-tour' })

  // With consent: three pages and a reload in 75 seconds, to the end of a page.
  const { page: ada } = await newcomer({ timezoneId: 'Europe/Berlin' })
  await ada.clock.setFixedTime(start)
  await visit(ada, '/about?utm_source=Poster&utm_campaign=spring')
  await button(banner(ada), 'Accept').click()
  await ada.clock.setFixedTime(start + 25_000)
  await visit(ada, '/georgia-tour')
  await inquire(ada, 'Ada', email)
  await ada.clock.setFixedTime(start + 50_000)
  await visit(ada, '/georgia-tour')
  await field(ada.getByRole('contentinfo'), 'Your email').fill(email)
  await button(ada.getByRole('contentinfo'), 'Subscribe').click()
  await expect(ada.getByRole('contentinfo')).toContainText('Successfully subscribed')
  await link(mainMenu(ada), 'About').click()
  await ada.waitForURL('/about')
  await scrollTo(ada, 1)
  await ada.clock.setFixedTime(start + 75_000)
  await ada.goto('/api/health')

  // Without: one page for 25 seconds, to its end too, and a disposable address.
  const { page: bo } = await newcomer({ viewport: PHONE, timezoneId: 'Asia/Tokyo' })
  await bo.addInitScript(
    (value) => Object.defineProperty(navigator, 'userAgent', { value }),
    IPHONE,
  )
  await bo.clock.setFixedTime(start)
  await visit(bo, '/contact')
  await button(banner(bo), 'Decline').click()
  await inquire(bo, 'Bo', 'bo@mailinator.com')
  await scrollTo(bo, 1)
  await bo.clock.setFixedTime(start + 25_000)
  await bo.goto('/api/health')

  // Without an answer: two fifths of a tour's page for 20 seconds.
  const { page: cy } = await newcomer({ timezoneId: 'Europe/Berlin' })
  await cy.clock.setFixedTime(start)
  await visit(cy, '/georgia-tour')
  await scrollTo(cy, 0.4)
  await cy.clock.setFixedTime(start + 20_000)
  await cy.goto('/api/health')

  await expect
    .poll(async () => (await api.get('/api/visitor-analytics')).json.stats.averageTimeOnSite)
    .toBe(40)
  expect(await api.find('sessions', { email })).toMatchObject([{ campaign: 'spring' }])

  await signIn(page, site.owner)
  await visit(page, '/admin-dashboard')
  await expect(page).toHaveURL('/admin/live')
  const shared = { 'Total Inquiries': '2', 'Active Visitors': '3' }
  const behaviour = { 'Page Views': '6', 'Scroll Depth': '80%' }
  await expectCards(page, {
    ...shared,
    ...behaviour,
    Visitors: '3',
    'Average Time on Site': '0m 40s',
  })
  await expectBars(page, 'Top Pages', { '/georgia-tour': '2', '/about': '1', '/contact': '1' })
  await expectBars(page, 'Top Sources', { direct: '2', poster: '1' })
  await expectBars(page, 'Channels', { Direct: '2', Referral: '1' })
  await expectBars(page, 'Tour Pages Seen', { [tour.title]: '2' })
  await openTab(page, 'All Inquiries (2)')
  await expect(page.locator('.ct-records > li')).toHaveText([/^BoUnverified/, /^AdaVerified/])
  await openTab(page, 'Recent Visitors')
  await expect(page.locator('.ct-records > li')).toHaveText([
    /^desktopActive Now1 page · 0m 20s/,
    /^mobileActive Now1 page · 0m 25s/,
    /^Chrome · Windows · desktopActive Now4 pages · 1m 15s · on \/about/,
  ])

  await link(page, 'Summary View').click()
  await expectCards(page, { ...shared, 'Verified Emails': '1', 'Page Views': '6' })
  await expectBars(page, 'Tour Interest Breakdown', { [tour.title]: '1', 'General Inquiries': '1' })
  await expectBars(page, 'Device Analytics', { desktop: '2', mobile: '1' })
  await expectBars(page, 'Visitor Locations', { Germany: '2', Japan: '1' })

  await visit(page, '/admin-simple')
  await expectCards(page, {
    ...shared,
    ...behaviour,
    [tour.title]: '1',
    'Average Time on Site': '40s',
  })
  await expect(panel(page, 'All Inquiries & Contact Forms (2)')).toContainText(email)

  await visit(page, '/admin-analytics')
  await expectCards(page, { ...shared, 'Conversion Rate': '67%', 'Email Verified': '1' })
  // The visits fall on one day, or on two if midnight passed between them.
  const days = new Set((await api.find('sessions', {})).map(({ day }) => day))
  const bars = panel(page, 'Visitors by day').locator('.recharts-bar-rectangle path')
  await expect(bars).toHaveCount(days.size)
  await page.getByLabel('Country', { exact: true }).fill('Germany')
  await expectCards(page, { 'Conversion Rate': '50%' })
  await page.getByLabel('Email Status').selectOption('verified')
  await expect(page.getByText('No rate with these filters: visitors have no email')).toBeVisible()
  await button(page, 'Clear Filters').click()
  await openTab(page, 'Geography')
  await expectBars(page, 'Top Countries', { Germany: '1', Japan: '1' })
  await expect(panel(page, 'Recommendation')).toContainText('Too little data')
  await openTab(page, 'Marketing')
  await expectCards(page, { 'Verified Lead Value': '€1,450', 'Total Lead Value': '€2,900' })
  await openTab(page, 'Funnel')
  await expect(funnelRow(page, 'poster')).toHaveText(['poster', '1', '1', '1', '0', '0', '€0'])
  await expect(funnelRow(page, 'direct')).toHaveText(['direct', '2', '1', '0', '0', '0', '€0'])
  await funnelRow(page, 'direct').nth(2).getByRole('link').click()
  await expect(page.locator('.collection-list tbody tr')).toHaveCount(1)
})

test('staff filter, export and delete inquiries, and recover from a failure', async ({ page }) => {
  const api = await owner()
  for (const [name, country] of [
    ['Ada Byron', 'Italy'],
    ['Byron Ada', 'Italy'],
    ['Cy', 'Peru'],
  ])
    await api.post('/api/inquiries', { name, country, phone: '+39 06 0100' })
  await signIn(page, site.owner)

  await page.route('**/api/analytics/inquiries*', (route) => route.abort(), { times: 1 })
  await visit(page, '/admin/analytics?tab=leads')
  await expect(page.getByRole('heading', { name: 'Error Loading Analytics' })).toBeVisible()
  await expect(page.getByText('Failed to fetch data')).toBeVisible()
  await button(page, 'Retry').click()
  const leads = page.locator('.ct-records > li')
  await expect(leads).toHaveCount(3)

  await page.getByLabel('Country', { exact: true }).fill('ita')
  await expect(page.getByText('2 of 3 results')).toBeVisible()
  await page.getByLabel('Search', { exact: true }).fill('ada byron')
  await expect(page).toHaveURL('/admin/analytics?tab=leads&country=ita&search=ada+byron')
  await page.reload()
  await expect(page.getByText('1 of 3 results')).toBeVisible()
  const download = page.waitForEvent('download')
  await link(page, 'Export CSV').click()
  const csv = await readFile(await (await download).path(), 'utf8')
  expect(csv.trim().split('\r\n').slice(1)).toEqual([expect.stringMatching(/^Ada Byron,/)])
  await panel(page, 'Lead Sources').getByRole('link').click()
  await expect(page.locator('.collection-list tbody tr')).toHaveText([/Ada Byron/])
  await listReady(page)
  await page.goBack()
  await button(page, 'Clear Filters').click()
  await expect(page.getByLabel('Search', { exact: true })).toHaveValue('')
  await expect(leads).toHaveCount(3)

  async function answerDialog(answer: string) {
    await button(page, 'Delete the inquiry from Cy').click()
    const dialog = page.getByRole('dialog').filter({ hasText: 'Delete Inquiry' })
    await expect(dialog).toContainText(
      'Are you sure you want to delete the inquiry from Cy? This action cannot be undone.',
    )
    await button(dialog, answer).click()
  }
  await answerDialog('Cancel')
  await page.route('**/api/admin/inquiries/*', (route) => route.abort(), { times: 1 })
  await answerDialog('Delete')
  await expect(notice(page, 'Failed to delete inquiry')).toBeVisible()
  await answerDialog('Delete')
  await expect(notice(page, 'Inquiry deleted successfully')).toBeVisible()
  await expect(leads).toHaveText([/^Byron Ada/, /^Ada Byron/])

  await page.route('**/api/visitor-analytics*', (route) => route.abort(), { times: 1 })
  await visit(page, '/admin-summary?dateFrom=2021-01-01&dateTo=2021-01-31')
  await expect(page).toHaveURL(/\/admin\/summary/)
  await expect(page.getByRole('heading', { name: 'Error Loading Dashboard' })).toBeVisible()
  await expect(page.getByText('Failed to fetch analytics')).toBeVisible()
  await button(page, 'Retry').click()
  await expect(page.getByText('No inquiries found')).toBeVisible()
  await expect(page.getByText('npm run seed -- --demo')).toBeVisible()
})
