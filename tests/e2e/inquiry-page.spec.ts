import { owner, unique } from '../support/api'
import { site } from '../support/site'
import { input, listReady, notice, openAs, save } from './support/admin'
import { expectUsable } from './support/booking'
import { expect, test } from './support/test'
import { button, link, PHONE, title } from './support/visitor'

test('an inquiry reads as text, is corrected on a phone, and passes axe in light and dark', async ({
  page,
  records,
  email,
}) => {
  const name = unique('Ada')
  const message = 'Is <b>May</b> warm?'
  const { id } = await records.create('inquiries', { name, email, message })
  await openAs(page, site.owner, `collections/inquiries/${id}`)
  const next = page.getByRole('region', { name: 'Next step' })
  const asked = page.getByRole('region', { name: 'What they asked' })
  await expect(title(page)).toHaveText(name)
  await expect(next).toContainText('NewThey have waited under an hour for an answer.')
  await expect(asked).toContainText(message)
  await expect(page.locator('form :is(input, textarea, select):disabled:visible')).toHaveCount(0)
  await expect(page.getByRole('main')).not.toContainText(id)
  await expectUsable(page, 'an inquiry')

  await page.setViewportSize(PHONE)
  await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'))
  await expect(button(next, 'Write a reply')).toBeInViewport()
  await button(next, 'Write a reply').click()
  await expect(page.getByRole('textbox', { name: 'Text' })).toBeFocused()
  await page.getByText('Correct the details', { exact: true }).click()
  await expectUsable(page, 'an inquiry on a phone, in the dark')
  await input(page, 'phone').fill('+995 555 01 02 03')
  await save(page)
  await expect(link(asked, '+995 555 01 02 03')).toHaveAttribute('href', /^tel:/)

  await page.goto(`/admin/collections/inquiries?search=${name}`)
  await listReady(page)
  const row = page.locator('tbody tr')
  await expect(row).not.toContainText('<No')
  await expect(row.getByText('New', { exact: true })).toBeInViewport({ ratio: 1 })
})

test('a colleague’s reply is shown before a second one is sent', async ({
  page,
  records,
  email,
}) => {
  const { id } = await records.create('inquiries', { name: unique('Ada'), email })
  await openAs(page, site.owner, `collections/inquiries/${id}`)
  await button(page, 'Write a reply').click()
  const text = page.getByRole('textbox', { name: 'Text' })
  await text.fill('May is warm.')
  const theirs = { subject: 'Answered first', body: 'It is.', key: unique() }
  await (await owner()).post(`/api/inquiries/${id}/reply`, theirs)

  await button(page, 'Send the reply').click()
  await expect(notice(page, 'has replied meanwhile')).toBeVisible()
  await expect(page.getByRole('region', { name: 'Replies' })).toContainText(theirs.subject)
  await expect(text).toHaveValue('May is warm.')
  await button(page, 'Send the reply').click()
  await expect(notice(page, 'Your reply is on its way')).toBeVisible()
})
