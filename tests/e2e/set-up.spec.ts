import { notice, signIn } from './support/admin'
import { expect, test } from './support/test'
import { button, expectAccessible, link } from './support/visitor'

test('an owner is guided to the samples, and can put the guide away and bring it back', async ({
  page,
  records,
}) => {
  await signIn(page, await records.account('owner'))
  await page.goto('/admin')
  const guide = page.getByRole('region', { name: 'Set-up guide' })
  await expect(link(guide, 'Sample logo')).toHaveAttribute('href', '/admin/globals/brand')
  await expectAccessible(page, 'the set-up guide', '.ct-guide')

  await button(guide, 'Put this away').click()
  await expect(guide).toBeHidden()
  await page.goto('/admin/set-up')
  await button(page, 'Show on Today').click()
  await expect(notice(page, 'The guide is back')).toBeVisible()

  await link(page, 'Remove the samples…').click()
  await expect(page.getByRole('region', { name: 'What stays, and why' })).toContainText(
    'Visitors are asked to agree to it',
  )
  await expectAccessible(page, 'the samples', '.ct-view')
})

test('staff see no set-up guide', async ({ page, records }) => {
  await signIn(page, await records.account('staff'))
  await page.goto('/admin')
  await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Set-up guide' })).toHaveCount(0)
})
