import { uniqueEmail } from '../support/api'
import { waitForMail } from '../support/inbox'
import { inDays } from '../support/records'
import { listReady, signIn } from './support/admin'
import { test } from './support/booking'
import { expect } from './support/test'
import { button } from './support/visitor'

test.use({ viewport: { width: 1440, height: 900 } })

test('staff import a spreadsheet’s bookings, send the links and export the list', async ({
  page,
  openTrip,
  records,
}) => {
  const startDate = inDays(200)
  const { id, slug, title } = await openTrip({ startDate })
  const email = uniqueEmail()
  const file = [
    'Wer;E-Mail;Reise;Abreise;Personen;Preis;Bezahlt;Bezahlt am',
    `Zoë Müller;${email};${slug};${startDate};2;2.900,00 €;870,00 €;03/04/2026`,
    `Bo Ruiz;;Atlantis;${startDate};1;1.450,00 €;;`,
  ].join('\r\n')
  await signIn(page, await records.account('staff'))
  await page.goto('/admin/collections/bookings')
  await listReady(page)
  await page.getByRole('link', { name: 'Import', exact: true }).click()
  await page
    .locator('#import-file')
    .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(file) })
  await expect(page.getByText('No column is understood as Name.')).toBeVisible()
  await page.getByLabel('Take column A Wer as').selectOption('name')
  await button(page, 'The day comes first').click()
  await expect(page.getByRole('row', { name: email })).toContainText('€870 paid on 3 April 2026')
  await expect(page.getByRole('row', { name: /Atlantis/ })).toContainText('There is no tour')
  await button(page, 'Import 1 booking').click()
  await expect(page.getByRole('heading', { name: 'Imported old.csv' })).toBeVisible()

  await page.getByRole('link', { name: 'See the imported bookings' }).click()
  await listReady(page)
  await expect(page.getByRole('row', { name: /Zoë Müller/ }).first()).toContainText(title)
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Export this list as CSV' }).click()
  expect(
    Buffer.concat(await (await (await download).createReadStream()).toArray()).toString(),
  ).toContain(email)

  await page.goto(`/admin/departures/${id}`)
  await button(page, 'Send 1 private link').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Send 1 private link' }).click()
  await waitForMail(email, /booking/i)
  await expect(page.getByText('imported booking gets no mail')).toBeHidden()
})
