import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import mongoose from 'mongoose'
import { owner, unique, uniqueEmail } from '../support/api'
import { waitForMail } from '../support/inbox'
import { adSimulators } from '../support/simulators'
import { site } from '../support/site'
import { input, formReady, notice, openForm, save, signIn } from './support/admin'
import { expect, test as base } from './support/test'
import { button, expectAccessible, link, visit, watchForErrors } from './support/visitor'

const COUNTRY = 'Bhutan'
const OURS = '.ct-view'

const test = base.extend<{ consenting: string[] }>({
  // Straight into the database: by the forms, each of them would have to confirm a mail.
  consenting: async ({ records }, provide) => {
    const database = await mongoose.createConnection(site.databaseUrl).asPromise()
    const emails = Array.from({ length: 51 }, uniqueEmail)
    const rows = (fields: object) =>
      emails.map((email) => ({ email, source: 'Test', createdAt: new Date(), ...fields }))
    await database
      .collection('subscribers')
      .insertMany(rows({ country: COUNTRY, status: 'pending', verificationStatus: 'valid' }))
    await database.collection('consents').insertMany(rows({ status: 'confirmed' }).slice(1))
    records.removeLater('audiences', 'country', COUNTRY)
    await provide(emails.slice(1))
    for (const name of ['subscribers', 'consents'])
      await database.collection(name).deleteMany({ email: { $in: emails } })
    await database.close()
  },
})

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
const tab = (page: Page, name: string) => page.getByRole('tab', { name })

async function runCampaign(page: Page, network: 'google' | 'facebook', audience: string) {
  const name = unique('Spring')
  const atNetwork = async () =>
    (await adSimulators[network].books()).campaigns.find((each) => each.name.startsWith(name))

  await button(page, 'Create Campaign').click()
  await expect(button(page, 'Back to Campaigns')).toBeVisible()
  await expect(button(page, 'Create Campaign')).toBeDisabled()
  await page.getByLabel('Campaign Name').fill(name)
  await page.getByLabel('Platform').selectOption(network)
  await page.getByLabel('Tour', { exact: true }).selectOption({ index: 1 })
  await expect(page.getByLabel('Landing Page')).toHaveValue(/-tour$/)
  await page.getByLabel(audience).check()
  const headlines = page.getByLabel('Headlines')
  const suggested = await headlines.inputValue()
  await headlines.fill('x'.repeat(41))
  await expect(headlines).toHaveAccessibleDescription(/has 41 characters/)
  await headlines.fill(suggested)
  await expect(panel(page, 'Preview')).toContainText(suggested.replace(/\n[^]*/, ''))
  await expectAccessible(page, `the form for ${network}`, OURS)
  await button(page, 'Create Campaign').dblclick()
  await expect(notice(page, `${name} has been created successfully`)).toBeVisible()
  expect(await atNetwork()).toMatchObject({ status: 'paused', dailyCents: 2000 })

  await button(page, 'Create Campaign').click()
  await expect(page.getByText('Already created')).toContainText(name)
  await button(page, 'Cancel').click()

  const row = panel(page, name)
  await button(row, 'Start').click()
  await expect(page.getByRole('dialog')).toContainText('€20 a day, up to €500')
  await button(page, 'Start campaign').click()
  await expect(button(row, 'Pause')).toBeEnabled()
  const running = await atNetwork()
  expect(running?.status).toBe('active')

  const figures = { spentCents: 1234, impressions: 4000, clicks: 50 }
  await adSimulators[network].setFigures(running?.id ?? '', figures)
  await button(page, 'Fetch figures now').click()
  await expect(row).toContainText(/Spent€12\.34Impressions4,000Clicks50CTR1\.25%/)

  await button(row, 'Edit').click()
  await page.getByLabel('Daily Budget').fill('25')
  await page.getByLabel('Landing Page').fill('/gorgia-tour')
  await button(page, 'Save Changes').click()
  await expect(page.getByLabel('Landing Page')).toHaveAccessibleDescription(/mean \/georgia-tour/)
  await page.getByLabel('Landing Page').fill('/tours')
  await expectAccessible(page, `the change at ${network}`, OURS)
  await button(page, 'Save Changes').click()
  await expect(row).toContainText(/Daily Budget€25.*Leads to \/tours/)
  expect(await atNetwork()).toMatchObject({ status: 'active', dailyCents: 2500 })

  await button(row, 'Pause').click()
  await expect(button(row, 'Start')).toBeEnabled()
  expect((await atNetwork())?.status).toBe('paused')
}

test('the owner connects, uploads an audience and runs a campaign at each network', async ({
  page,
  records,
  consenting,
}) => {
  test.slow()
  const audience = unique('Himalaya')
  await (await owner()).post('/api/advertising/google-ads/disconnect', {})
  await signIn(page, await records.account('owner'))
  const errors = watchForErrors(page)

  await visit(page, '/admin-advertising')
  await expect(page.locator('.ct-figures span')).toHaveText([
    'Total Contacts',
    'Verified Emails',
    'Georgia Interest',
    'Ad Spend ROI',
  ])
  const opened = page.context().waitForEvent('page')
  await button(page, 'Authorize Google Ads').click()
  const google = await opened
  await expect(button(page, 'Connect Google Ads')).toBeDisabled()
  await expectAccessible(page, 'the overview', OURS)
  await button(google, 'Allow').click()
  await expect(google.getByRole('heading')).toHaveText('Google Ads connected successfully')
  await google.close()
  await expect(notice(page, 'Google Ads connected successfully')).toBeVisible()

  await tab(page, 'Audiences').click()
  await link(page, 'New audience').click()
  await formReady(page)
  await input(page, 'name').fill(audience)
  await input(page, 'country').fill(COUNTRY)
  await expect(page.getByText('51 contacts, 50 with advertising consent')).toBeVisible()
  await save(page)
  // Payload goes on to the new record's own address, which would undo a click made meanwhile.
  await page.waitForURL(/audiences\/[0-9a-f]{24}/)
  await formReady(page)
  await link(page, 'Back to Advertising').click()
  await page.getByRole('button', { name: audience }).click()
  await expect(panel(page, audience)).toContainText('may not serve')

  const downloaded = page.waitForEvent('download')
  await button(page, 'Export for Facebook').click()
  const file = await readFile(await (await downloaded).path(), 'utf8')
  expect(file.match(/^[^,]+@[^,]+/gm)?.map((email) => email.trim())).toEqual(consenting.sort())
  await button(page, 'Create Google Ads Audience').click()
  await expect(notice(page, `Google Ads audience created: ${audience}`)).toBeVisible()
  await button(page, 'Create Meta Audience').click()
  const uploads = page.getByRole('list', { name: 'Uploads' }).getByRole('listitem')
  await expect(uploads).toHaveText([/Uploaded 50 people/, /Uploaded 50 people/], {
    timeout: 20_000,
  })
  await expectAccessible(page, 'the audiences', OURS)

  await visit(page, '/advertising-campaigns')
  await runCampaign(page, 'google', audience)
  await runCampaign(page, 'facebook', audience)
  await expectAccessible(page, 'the campaigns', OURS)
  // The mistyped landing page, once at each network.
  expect(errors).toEqual(Array(2).fill(expect.stringMatching(/\/edit: .* 400 /)))

  const [inUse] = await records.find('audiences', 'name', audience)
  await openForm(page, `collections/audiences/${inUse?.id}`)
  await button(page, 'Delete anyway').click()
  await expect(page.getByRole('dialog')).toContainText(/used by “Spring-\w+” and “Spring-/)
  await button(page.getByRole('dialog'), 'Delete anyway').click()
  await expect(notice(page, 'The audience is deleted.')).toBeVisible()
})

test('the system test passes only what works, and names what is left to do', async ({
  page,
  records,
}) => {
  const account = await records.account('owner')
  await signIn(page, account)
  await visit(page, '/system-test')
  const checks = panel(page, 'Checks').locator('.ct-records > li')
  await expect(checks).toHaveText(Array(5).fill(/pending/))
  await expect(panel(page, 'Launch checklist')).toContainText('Sample policy: Group tours')
  await expect(panel(page, 'Launch checklist')).toContainText(/Jobs\s*Done/)

  await button(page, 'Run System Tests').click()
  await expect(notice(page, 'System Tests Complete')).toContainText('2/5 tests passed')
  await expect(checks).toHaveText([
    /^Email System.*success/,
    /^Payment Integration\s*simulated.*STRIPE_SECRET_KEY/,
    /^Facebook Ads Connection\s*simulated/,
    /^Google Ads Setup\s*(simulated|not set up)/,
    /^Database.*success/,
  ])
  await checks.last().getByText('Details').click()
  await expect(page.getByText(/^Replica set/)).toBeVisible()
  await waitForMail(account.email, /^System test$/)
  await expectAccessible(page, 'the system test', OURS)
})
