import { owner, unique, uniqueEmail } from '../support/api'
import { inDays } from '../support/records'
import { listReady, signIn } from './support/admin'
import { test } from './support/booking'
import { expect } from './support/test'
import { button, expectAccessible } from './support/visitor'

test('staff confirm a statement’s transfers, and the same file then adds nothing', async ({
  page,
  openTrip,
  records,
}) => {
  const { id: departureId } = await openTrip()
  const api = await owner()
  const enter = async (name: string) =>
    (await api.post('/api/bookings/enter', { departureId, name, email: uniqueEmail() })).json
  const surname = unique('Lindqvist')
  const [exact, short] = [await enter('Zoë Müller'), await enter('Bo Ruiz')]
  const unnamed = await enter(`Ana ${surname}`)
  const day = inDays(-2).split('-').reverse().join('.')
  const rows = [
    'Kontoauszug;Geschäftskonto',
    'Buchungstag;Auftraggeber;Verwendungszweck;Betrag (€);Status',
    `${day};ZOE MUELLER;Anzahlung ${exact.reference.replace('-', ' ').toLowerCase()};435,00;Gebucht`,
    `${day};BO RUIZ;${short.reference};420,00;Gebucht`,
    `${day};${surname};Georgien;1.450,00;Gebucht`,
    `${day};Hausverwaltung;Miete;-800,00;Gebucht`,
    `${day};Kai Berg;Reise;435,00;Vorgemerkt`,
  ]
  const group = (name: string) => page.getByRole('region', { name, exact: true })

  await signIn(page, await records.account('staff'))
  await page.goto('/admin/collections/payments')
  await listReady(page)
  await page.getByRole('link', { name: 'Upload a bank statement' }).click()
  await page.locator('#import-file').setInputFiles({
    name: 'march.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\n')),
  })
  await expect(group('Matched').getByRole('checkbox')).toBeChecked()
  await expect(group('To check').getByRole('checkbox')).not.toBeChecked()
  await expect(group('To check')).toContainText('€15 less than the next payment of €435')
  await expect(page.getByText('It is still pending.')).toBeVisible()
  await expect(page.getByText('Hausverwaltung')).toBeHidden()

  await button(page, 'Choose booking').click()
  const found = page.getByRole('button', { name: unnamed.reference })
  await expect(found).toBeVisible()
  await expectAccessible(page, 'a statement’s lines', '.ct-bank')
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0)
  await found.click()
  await group('No reference').getByRole('checkbox').check()
  await button(page, 'Record 2 payments, €1,885').click()
  await expect(page.getByRole('heading', { name: 'Recorded 2 payments, €1,885' })).toBeFocused()
  await expect(page.getByRole('listitem').filter({ hasText: unnamed.reference })).toContainText(
    'The booking is confirmed. It is paid in full.',
  )
  await expectAccessible(page, 'a statement’s results', '.ct-bank')

  await button(page, 'Back to this statement').click()
  await expect(group('Already recorded').getByRole('listitem')).toHaveCount(2)
  await expect(button(page, 'Nothing is ticked')).toBeDisabled()
})
