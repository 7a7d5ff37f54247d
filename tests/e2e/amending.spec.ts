import { owner, unique } from '../support/api'
import { inDays } from '../support/records'
import { site } from '../support/site'
import { act, amend, bookingState, figure, formReady, input, notice, openAs } from './support/admin'
import { confirmedBooking, NAME, test } from './support/booking'
import { expect } from './support/test'
import { button, expectAccessible, fillIn } from './support/visitor'

test('staff amend a booking twice in a row, and a stale preview commits nothing', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip({ singleSupplementCents: 20_000 })
  const { id } = await confirmedBooking(trip.id, email)
  await openAs(page, await records.account('staff'), `collections/bookings/${id}`)
  await expect(button(page, 'Add Traveller')).toBeHidden()

  for (const due of ['€1,065', '€1,115']) {
    await amend(page, 'Add a charge', { 'What it is for': 'Visa', 'Amount in euros': '50' })
    await expect(figure(page, 'Due')).toHaveText(due)
  }
  await amend(page, 'Add a traveller', { 'Traveller’s name': 'Ben' })
  const party = page.getByRole('region', { name: 'Who travels' }).getByRole('listitem')
  await expect(party).toHaveCount(2)
  await amend(page, 'Add a room or extra', {
    'Room or extra': 'Single room, €200',
    'For whom': 'Ben',
  })
  await expect(party.last().locator('h3, .ct-booked')).toHaveText(['Ben', 'Single room'])

  await page.getByText('Change the booking').click()
  await button(page, 'Drop a traveller').click()
  await expect(button(page, 'Preview')).toBeDisabled()
  await page.getByLabel('Who leaves').selectOption('Ben')
  await button(page, 'Preview').click()
  const result = page.getByRole('region', { name: 'Result' })
  await expect(result).toContainText('This refunds nothing')
  await expectAccessible(page, 'a preview', '.document-fields')

  const api = await owner()
  await api.post(`/api/bookings/${id}/transfer`, { amountCents: 43_500, key: unique() })
  await button(page, 'Drop a traveller').click()
  await expect(result).toContainText('nothing was done')
  await expect(result).toContainText('A refund of €391.50 waits for the owner')
  await expect(party).toHaveCount(2)
  await button(page, 'Drop a traveller').click()
  await expect(party).toHaveCount(1)
  await expect(figure(page, 'Being refunded')).toHaveText('€391.50')
  await expect(page.getByRole('row', { name: 'Cancellation charge €43.50' })).toBeVisible()
})

test('a telephone booking is entered, paid, handed over, and refunded with its departure', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip({ capacity: 1 })
  await openAs(page, site.owner, `enter-booking?departure=${trip.id}`)
  await fillIn(page.getByRole('group', { name: 'Enter the booking' }), { Name: NAME })
  await expect(page.getByLabel('Mail the payment link')).toHaveCount(0)
  await button(page, 'Enter the booking').click()
  await page.waitForURL(/collections\/bookings/)
  await formReady(page)
  const id = page.url().split('/').at(-1)
  await expect(bookingState(page)).toHaveText('Awaiting payment')
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await button(page, 'Copy the private link').click()
  await expect(notice(page, 'The link is copied')).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('/booking?token=')
  await expect(page.getByText('/booking?token=')).toBeVisible()
  await amend(page, 'Extend the hold', { 'Hold the seats until': inDays(20) })
  await amend(page, 'Record a payment', {
    'Amount in euros': '500',
    'Paid on': '2026-01-05',
    'Note on the payment': 'At the fair',
  })
  await expect(bookingState(page)).toHaveText('Confirmed')
  await expect(page.getByRole('row', { name: /5 Jan.* 2026.*At the fair €500/ })).toBeVisible()
  await amend(page, 'Hand over', {
    'What is handed over': 'The whole booking',
    'New person’s name': 'Ana',
    'New person’s email': email,
  })
  await expect(input(page, 'email')).toHaveValue(email)
  await expect(page.getByRole('region', { name: 'Handed over by' })).toContainText(NAME)
  await expect(button(page, 'Send the private link')).toBeVisible()
  await input(page, 'phone').fill('555 0100')
  await page.locator('#action-save').click()
  await expect(notice(page, /updated/i)).toBeVisible()

  await openAs(page, site.owner, `enter-booking?departure=${trip.id}`)
  await expect(page.getByText('has no free seat')).toBeVisible()
  await expect(page.getByRole('combobox', { name: 'Departure' })).toHaveValue('')

  await openAs(page, site.owner, `departures/${trip.id}`)
  await button(page, 'Cancel this departure').click()
  await expect(button(page, 'Cancel this departure')).toBeDisabled()
  const choice = page.getByRole('combobox', { name: /^Ana/ })
  await choice.selectOption('Full refund of €500')
  const api = await owner()
  await api.post(`/api/bookings/${id}/transfer`, { amountCents: 40_000, key: unique() })
  await act(page, 'Cancel this departure')
  await expect(choice).toHaveAccessibleDescription(/has changed since you looked/)
  await expect(choice).toContainText('Full refund of €900')
  await act(page, 'Cancel this departure')
  await expect(figure(page, 'Still owed')).toHaveText('€900')
})
