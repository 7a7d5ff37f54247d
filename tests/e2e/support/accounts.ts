import type { Page } from '@playwright/test'
import { TOTP } from 'otpauth'
import { formReady, input } from './admin'
import { button } from './visitor'

/** Follows a link from a page of another site, which the test itself serves. Gives the answer. */
export async function clickInWebmail(page: Page, href: string) {
  const inbox = 'http://webmail.test/'
  const body = `<link rel="icon" href="data:,"><a href="${href}">Open</a>`
  await page.route(inbox, (route) => route.fulfill({ contentType: 'text/html', body }))
  await page.goto(inbox)
  const [response] = await Promise.all([page.waitForResponse(href), page.getByText('Open').click()])
  return response
}

export async function setUpSecondFactor(page: Page, password: string) {
  await button(page, 'Start the set-up').waitFor()
  await formReady(page)
  await input(page, 'currentPassword').fill(password)
  await button(page, 'Start the set-up').click()
  const key = (await page.locator('code').innerText()).replaceAll(' ', '')
  await input(page, 'code').fill(new TOTP({ secret: key }).generate())
  await button(page, 'Turn it on').click()
  const list = page.getByRole('list', { name: 'Recovery codes' })
  const recoveryCodes = (await list.innerText()).split('\n')
  await button(page, 'I have kept them').click()
  return { key, recoveryCodes }
}
