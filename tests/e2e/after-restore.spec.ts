import AxeBuilder from '@axe-core/playwright'
import { restoresIn } from '@/features/platform/backup/restore-hold'
import { withClient } from '../../scripts/launcher/mongo-client'
import { unique } from '../support/api'
import { waitForMail } from '../support/inbox'
import { site } from '../support/site'
import { notice, signIn } from './support/admin'
import { expect, test } from './support/test'
import { button } from './support/visitor'

const inDatabase = (work) => withClient(site.databaseUrl, {}, (client) => work(client.db()))

const holdMail = (to: string) =>
  inDatabase((db) =>
    db.collection('messages').insertOne({
      ...{ to, subject: 'From before', html: 'Hello', text: 'Hello', kind: 'receipt' },
      ...{ status: 'restored', bulk: false, attempts: 0, messageId: `<${unique('held')}@test>` },
      ...{ queuedAt: new Date(0), nextAttemptAt: new Date(0), createdAt: new Date() },
    }),
  )

// What a restore leaves behind, since the shared site cannot be stopped for a real one.
test.beforeEach(() =>
  inDatabase((db) => {
    const at = new Date()
    const answered = { done: true }
    return restoresIn(db).insertOne({
      ...{ _id: 'last', since: at, restoredAt: at, preparedAt: at, withoutSecret: false },
      ...{ carried: [], lost: [], announcements: [] },
      asked: { 'stripe simulated': answered, 'paypal simulated': answered },
    })
  }),
)

test.afterEach(() => inDatabase((db) => restoresIn(db).drop()))

test('Today leads the owner to the check, which acts only on what it has shown', async ({
  page,
  email,
}) => {
  async function liftHold() {
    await button(page, 'Lift the hold').click()
    await button(page.locator('.confirmation-modal'), 'Lift the hold').click()
  }
  await holdMail(email)
  await signIn(page, site.owner)
  await page.getByRole('link', { name: 'Go through the check' }).click()
  await expect(page.getByRole('cell', { name: site.owner.email })).toBeVisible()
  await expect(button(page, 'Lift the hold')).toBeDisabled()
  const { violations } = await new AxeBuilder({ page }).include('.ct-view').analyze()
  expect(violations).toEqual([])

  await page.getByRole('combobox', { name: /other mail \(1\)/ }).selectOption('send')
  for (const select of await page.getByRole('combobox', { name: /Reminders/ }).all())
    await select.selectOption('drop')
  await holdMail(`second-${email}`)
  await liftHold()
  await expect(notice(page, 'Something has changed')).toBeVisible()
  await expect(page.getByRole('combobox', { name: /other mail \(2\)/ })).toHaveValue('send')

  await liftHold()
  await expect(page.getByText('Nothing is on hold.')).toBeVisible()
  await waitForMail(email, /From before/)
})
