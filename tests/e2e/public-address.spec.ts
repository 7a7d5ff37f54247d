import { expect, test } from '@playwright/test'
import { testBrowser } from '../../scripts/launcher/chromium'
import { npmRun, removeCopies, seededCopy } from '../support/launcher'
import { site } from '../support/site'
import { clickInWebmail, setUpSecondFactor } from './support/accounts'
import { fillFields, formReady, input, save } from './support/admin'
import { button, link, title } from './support/visitor'

const NEW = 'ribbed tower sunset'

test.use({
  launchOptions: {
    executablePath: testBrowser(),
    args: ['--no-proxy-server', '--host-resolver-rules=MAP tours.test 127.0.0.1'],
  },
})
test.afterAll(removeCopies)

test('an owner secures a site on a plain http:// public address', async ({ page }) => {
  test.setTimeout(240_000)
  const copy = await seededCopy()
  const url = `http://tours.test:${copy.PORT}`
  const settings = { ...copy, SITE_URL: url }
  await npmRun('start', settings).ready()

  async function resetAndSignIn(path: string, ...options: string[]) {
    const { output } = await npmRun('reset-password', settings, ...options).ended
    const printed = /Password: +(\S+)/.exec(output)?.[1] ?? output
    await page.goto(url + path)
    await formReady(page)
    await fillFields(page, { email: site.owner.email, password: printed })
    await button(page, 'Login').click()
    await expect(title(page)).toHaveText('Choose your own password')
    await formReady(page)
    await fillFields(page, { currentPassword: printed, password: NEW, repeat: NEW })
    await button(page, 'Set the password').click()
  }

  await test.step('"Forgot password" says that mail is not set up', async () => {
    await page.goto(`${url}/admin/forgot`)
    await formReady(page)
    await input(page, 'email').fill(site.owner.email)
    await button(page, 'Send the link').click()
    await expect(page.locator('form [role=alert]')).toContainText('cannot send mail')
  })

  await test.step('the printed password is replaced on the way to the page asked for', async () => {
    await resetAndSignIn('/admin/leads?verified=true')
    await page.waitForURL(`${url}/admin/leads?verified=true`)
    const read = () => fetch('/api/users/me').then((response) => response.json())
    expect((await page.evaluate(read)).user.email).toBe(site.owner.email)
  })

  await test.step('the home page asks for a second factor, which the owner then requires', async () => {
    await clickInWebmail(page, `${url}/admin`)
    await link(page, 'Set up a second factor').click()
    await setUpSecondFactor(page, NEW)
    await link(page, 'Change this').click()
    await input(page, 'requireSecondFactor').waitFor()
    await formReady(page)
    await input(page, 'requireSecondFactor').check()
    await save(page)
  })

  await test.step('after a lost phone, the command clears it and a new one is set up', async () => {
    await resetAndSignIn('/admin', '--clear-second-factor')
    await setUpSecondFactor(page, NEW)
    await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible()
    await expect(link(page, 'Set up a second factor')).toBeHidden()
  })
})
