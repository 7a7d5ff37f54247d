import iconv from 'iconv-lite'
import { uniqueEmail } from '../support/api'
import { openAs } from './support/admin'
import { expect, test } from './support/test'
import { button } from './support/visitor'

test('staff choose a file’s encoding and say which answer is an opt-out', async ({
  page,
  records,
}) => {
  const [stays, left] = [uniqueEmail(), uniqueEmail()]
  for (const email of [stays, left]) records.removeLater('subscribers', 'email', email)
  const list = `Email;Name;Phone;Tags;Письма\n${stays};Иван Петров;+995 32 200 0000;Fair;хочет\n${left};Анна;;;против`
  await openAs(page, await records.account('staff'), 'import-subscribers')
  await page.locator('#import-file').setInputFiles({
    name: 'list.csv',
    mimeType: 'text/csv',
    buffer: iconv.encode(list, 'win1251'),
  })
  await page.getByLabel('Yes, everyone agreed').check()
  await page.getByLabel('Encoding (a guess)').selectOption('windows-1251')
  await expect(page.getByRole('row', { name: stays })).toContainText(/Иван Петров.*Awaiting/)
  await expect(page.getByText('2 rows are still in doubt')).toBeVisible()

  await button(page, 'Choose the opt-outs').click()
  await page.getByRole('checkbox', { name: 'против' }).check()
  await expect(page.getByRole('row', { name: stays })).toContainText('Confirmed')
  await button(page, 'Import 1 subscriber and 1 opt-out').click()
  await expect(page.getByRole('heading', { name: 'Imported list.csv' })).toBeVisible()

  const stored = (email: string) => records.find('subscribers', 'email', email)
  expect(await stored(stays)).toMatchObject([
    { name: 'Иван Петров', status: 'confirmed', tags: ['fair'] },
  ])
  expect(await stored(left)).toMatchObject([{ status: 'unsubscribed' }])

  // The job that checks new addresses would conflict with clearing them up.
  for (const email of [stays, left])
    await expect.poll(async () => (await stored(email))[0]?.verificationStatus).toBeTruthy()
})
