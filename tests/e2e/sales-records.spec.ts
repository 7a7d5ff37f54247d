import { randomUUID } from 'node:crypto'
import { owner, unique } from '../support/api'
import { inDays } from '../support/records'
import { site } from '../support/site'
import { input, listReady, openAs } from './support/admin'
import { NAME, test } from './support/booking'
import { expect } from './support/test'
import { button, expectAccessible } from './support/visitor'

test('a code’s figures lead to its bookings, and the ledger names who paid', async ({
  page,
  openTrip,
  email,
}) => {
  const api = await owner()
  const { id: departureId } = await openTrip()
  // A code for all tours would put its field on the forms of other tests.
  const { code } = await api.create('discount-codes', {
    code: unique('C').slice(0, 30),
    percent: 10,
    tours: [(await api.get(`/api/departures/${departureId}?depth=0`)).json.tour],
  })
  const { json } = await api.post('/api/checkout', {
    ...{ departureId, discountCode: code },
    ...{ acceptTerms: true, checkoutKey: randomUUID() },
    customerInfo: { name: NAME, email, phone: '555 0100', groupSize: 2 },
  })
  const booking = `/api/bookings/${json.bookingId}`
  await api.post(`${booking}/transfer`, { amountCents: 90_000, date: inDays(-3), key: unique() })
  await api.post(`${booking}/hand-over`, { name: 'Ana Rusu' })
  const { reference } = (await api.get(booking)).json

  await openAs(page, site.owner, 'analytics')
  await page.getByRole('tab', { name: 'Discount codes' }).click()
  const figures = page.getByRole('row', { name: code }).getByRole('link')
  await expect(figures).toHaveText(['€900', '1', '2', '€290', '1'])
  await expectAccessible(page, 'the report on codes', '.ct-view')
  await figures.first().click()
  await listReady(page)
  await expect(page.locator('tbody tr')).toHaveText([new RegExp(reference)])

  await page.goto(`/admin/collections/payments?where[booking][equals]=${json.bookingId}`)
  await expect(page.locator('tbody .cell-payer')).toHaveText(NAME)
})

test('the owner erases someone who has no email address', async ({ page, openTrip }) => {
  const api = await owner()
  const entry = { departureId: (await openTrip()).id, name: NAME }
  const { id, reference } = (await api.post('/api/bookings/enter', entry)).json
  await api.post(`/api/bookings/${id}/cancel`, {})

  await openAs(page, site.owner, 'personal-data')
  // What is typed before the page has hydrated is lost.
  await expect(async () => {
    await input(page, 'email').clear()
    await input(page, 'email').fill(reference)
    expect(await button(page, 'Find').isEnabled()).toBe(true)
  }).toPass()
  await button(page, 'Find').click()
  await expect(page.getByText(NAME, { exact: true })).toBeVisible()
  await button(page, 'Erase').click()
  await page.locator('dialog').getByRole('button', { name: 'Erase' }).click()
  await expect(page.getByText(NAME, { exact: true })).toBeHidden()
  expect((await api.get(`/api/bookings/${id}`)).json.name).toBe('Erased')
})
