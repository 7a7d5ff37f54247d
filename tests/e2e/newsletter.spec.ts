import { unique } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { expect, test } from './support/test'
import {
  button,
  expectAccessible,
  field,
  fillIn,
  openDialog,
  pageForm,
  send,
  title,
  toast,
  visit,
} from './support/visitor'

test('a visitor subscribes in the footer, confirms and leaves again', async ({ page, email }) => {
  await visit(page, '/about')
  const footer = page.getByRole('contentinfo')
  await expect(button(footer, 'Subscribe')).toBeDisabled()
  await expect(footer.getByRole('checkbox')).not.toBeChecked()
  await field(footer, 'Your email').fill('nino@')
  await button(footer, 'Subscribe').click()
  await expect(toast(page)).toContainText('Subscription failed')

  await field(footer, 'Your email').fill(email)
  await footer.getByRole('checkbox').check()
  await button(footer, 'Subscribe').click()
  await expect(footer).toContainText('Successfully subscribed! Check your inbox to confirm')
  await expect(toast(page).getByText('Thank you for subscribing to our newsletter')).toBeVisible()

  const mail = await waitForMail(email)
  await visit(page, linkIn(mail, '/newsletter/confirm'))
  await expectAccessible(page, 'the confirmation page')
  await button(page, 'Confirm subscription').click()
  await expect(title(page)).toHaveText('Subscription confirmed')

  await visit(page, linkIn(mail, '/unsubscribe'))
  await expectAccessible(page, 'the unsubscribe page')
  await button(page, 'Withdraw advertising consent').click()
  await expect(page.getByText('Your advertising consent is withdrawn')).toBeVisible()
  await button(page, 'Unsubscribe').click()
  await expect(title(page)).toHaveText('You are unsubscribed')
})

test('the Travel Guide button opens a signup', async ({ page, email, records }) => {
  await visit(page, '/about')
  const dialog = await openDialog(page.getByRole('banner'), 'Travel Guide TBA')
  await fillIn(dialog, { 'First name (optional)': 'Nino', 'Your email': email })
  await expectAccessible(page, 'the Travel Guide dialog')
  await button(dialog, 'Subscribe').click()
  await expect(dialog).toContainText('Check your inbox to confirm')
  await waitForMail(email)
  expect(await records.find('subscribers', 'email', email)).toMatchObject([
    { name: 'Nino', source: 'Travel Guide' },
  ])
})

test('the contact form judges an address, and sends it whatever the verdict', async ({ page }) => {
  await visit(page, '/contact')
  const form = pageForm(page)
  const address = field(form, 'Email')
  async function expectVerdict(typed: string, verdict: RegExp) {
    await address.fill(typed)
    await expect(address).toHaveAccessibleDescription('')
    await address.blur()
    await expect(address).toHaveAccessibleDescription(verdict)
  }

  await expectVerdict('nino', /Please enter a valid email address/)
  await expectVerdict('nino@mailinator.com', /temporary/)
  await expectVerdict('nino@silent.test', /Verifying email|Could not verify/)
  await expect(address).toHaveAccessibleDescription(/Could not verify email at this time/)
  await page.route('/api/verify-email', (route) => route.fulfill({ status: 503 }), { times: 1 })
  const warning = page.waitForEvent('console', (line) => line.type() === 'warning')
  await expectVerdict('nino@example.org', /Could not verify email at this time/)
  expect((await warning).text()).toContain('Verification service unavailable')
  await expectVerdict('nino@gmail.con', /Did you mean/)
  await expectAccessible(page, 'a suggested address')
  await button(form, 'Did you mean nino@gmail.com?').click()
  await expect(address).toHaveValue('nino@gmail.com')
  await expect(address).toHaveAccessibleDescription(/Email looks good!/)

  await expectVerdict(`${unique()}@null-mx.test`, /does not receive email/)
  await fillIn(form, { Name: 'Nino', Message: 'Is May open?' })
  await send(form)
  await expect(toast(page)).toContainText('Thank you for your message!')
})
