import type { Page } from '@playwright/test'
import { TOTP } from 'otpauth'
import { signInAs, uniqueEmail, visitor } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { site } from '../support/site'
import {
  fillAndSettle,
  fillFields,
  formReady,
  input,
  notice,
  openAs,
  openForm,
  save,
  signIn,
} from './support/admin'
import { clickInWebmail, setUpSecondFactor } from './support/accounts'
import { expect, test } from './support/test'
import { button, link, title } from './support/visitor'

const NEW = 'ribbed tower sunset'
const refusal = (page: Page) => page.locator('form [role=alert]')

test('a second factor is set up, and then asked for at sign-in and by a password link', async ({
  page,
  records,
}) => {
  const account = await records.account('editor')
  await openAs(page, account, 'account')
  await link(page, 'Set it up').click()
  const { key, recoveryCodes } = await setUpSecondFactor(page, account.password)
  await expect(page.getByText('10 recovery codes left')).toBeVisible()

  await page.goto('/admin/logout')
  await page.waitForURL('/admin/login')
  await formReady(page)
  await fillFields(page, account)
  await button(page, 'Login').click()
  await expect(input(page, 'code')).toBeFocused()
  await input(page, 'code').fill('abc')
  await page.keyboard.press('Enter')
  await expect(refusal(page)).toHaveText('This code is not right.')
  await input(page, 'code').fill(
    new TOTP({ secret: key }).generate({ timestamp: Date.now() + 30_000 }),
  )
  await page.keyboard.press('Enter')
  await page.waitForURL('/admin')

  await page.context().clearCookies()
  await openForm(page, 'forgot')
  await input(page, 'email').fill(account.email)
  await button(page, 'Send the link').click()
  const mailed = linkIn(await waitForMail(account.email, /new password/), '/admin/reset/')
  await page.goto(mailed)
  await formReady(page)
  await fillFields(page, { password: NEW, repeat: 'a slip' })
  await button(page, 'Set the password').click()
  await expect(refusal(page)).toHaveText('The two passwords differ.')
  await input(page, 'repeat').fill(NEW)
  await button(page, 'Set the password').click()
  await input(page, 'code').fill(recoveryCodes[0])
  await button(page, 'Set the password').click()
  await page.waitForURL('/admin')
  await page.goto(mailed)
  await expect(link(page, 'Ask for a new link')).toBeVisible()
})

test('the account form asks for the current password only when it needs it, and forgets it', async ({
  page,
  records,
}) => {
  const account = await records.account('staff')
  const current = input(page, 'currentPassword')
  await openAs(page, account)
  await openForm(page, 'account')
  await input(page, 'name').fill('Nino')
  await save(page)
  await expect(current).toBeHidden()

  await openForm(page, 'account')
  await button(page, 'Change Password').click()
  await fillAndSettle(page, { password: NEW, 'confirm-password': NEW, currentPassword: 'a guess' })
  await page.locator('#action-save').click()
  await expect(notice(page, 'not your current password')).toBeVisible()
  await current.fill(account.password)
  await save(page)
  await expect(current).toBeHidden()
  await signInAs({ ...account, password: NEW })

  await input(page, 'email').fill(uniqueEmail())
  await expect(current).toHaveValue('')
})

test('"Forgot password" says when no link was sent', async ({ page, email }) => {
  async function ask() {
    await input(page, 'email').fill(email)
    await button(page, 'Send the link').click()
  }
  await openForm(page, 'forgot')
  await ask()
  await expect(page.getByText(`If ${email} has an account`)).toBeVisible()

  for (let more = 0; more < 2; more++) await visitor().post('/api/users/forgot-password', { email })
  await openForm(page, 'forgot')
  await ask()
  await expect(refusal(page)).toContainText('Too many attempts')
  await page.route('**/forgot-password', (route) => route.abort())
  await ask()
  await expect(refusal(page)).toContainText('could not be reached')
})

test('a link in webmail opens signed in, but another site can neither act nor read', async ({
  page,
  records,
}) => {
  await signIn(page, await records.account('staff'))
  await clickInWebmail(page, `${site.url}/admin/collections/inquiries`)
  await expect(title(page)).toHaveText('Inquiries')

  expect((await clickInWebmail(page, `${site.url}/api/inquiries`)).status()).toBe(403)
  await clickInWebmail(page, `${site.url}/admin/logout`)
  await page.waitForURL((url) => url.pathname !== '/admin/logout')
  await page.goto('/admin/leads')
  await expect(page).toHaveURL(/\/admin\/leads/)
})
