import { owner, unique } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { createDeparture, inDays } from '../support/records'
import {
  CARDS,
  confirmedBooking,
  enterDetails,
  expectConfirmed,
  expectUsable,
  main,
  NAME,
  payByCard,
  payment,
  row,
  startPaying,
  test,
} from './support/booking'
import { expect } from './support/test'
import { button, field, openDialog, title, visit } from './support/visitor'

const privatePage = async (email: string) =>
  linkIn(await waitForMail(email, /Your booking is confirmed/), '/booking?')

test('a traveller adds and removes an extra, and pays an amount of their choice', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip({ singleSupplementCents: 20_000 })
  await (
    await owner()
  ).create('extras', { name: 'Extra night', priceCents: 8000, departure: trip.id })
  await confirmedBooking(trip.id, email, 2)
  const path = await privatePage(email)
  await visit(page, path)

  let dialog = await openDialog(main(page), 'Add Single room for Traveller 2')
  await expectUsable(page, 'the preview of an extra')
  await button(dialog, 'Add it: new total €3,100').click()
  await expect(page.locator('#extras li', { hasText: 'Booked, €200' })).toContainText('Traveller 2')
  dialog = await openDialog(main(page), `Add Extra night for ${NAME}`)
  await button(dialog, 'Add it: new total €3,180').click()
  dialog = await openDialog(main(page), `Remove Extra night for ${NAME}`)
  await button(dialog, 'Remove it').click()
  await expect(dialog).toBeHidden()
  await expect(row(page, 'Full price')).toHaveText('€3,100')

  await main(page).getByLabel('Another amount').check()
  await field(main(page), 'Amount in euros').fill('5.000')
  await button(page, 'Pay €5,000 now').click()
  await expect(main(page)).toContainText('Only €2,230 is left to pay.')
  await expectUsable(page, 'the choice of an amount')
  await field(main(page), 'Amount in euros').fill('500,50')
  await button(page, 'Pay €500.50 now').click()
  await payByCard(page, CARDS.good)
  await expect(title(page)).toHaveText('Payment received')
  await visit(page, path)
  await expect(row(page, /^Balance/)).toHaveText('€1,729.50')
})

test('a half-typed date is pointed out, and the stored one stays', async ({
  page,
  openTrip,
  email,
}) => {
  await confirmedBooking((await openTrip()).id, email)
  const path = await privatePage(email)
  const expiry = field(main(page), 'Passport expiry')
  await visit(page, path)
  await page.getByText(`${NAME}: details needed`).click()
  await expiry.fill(inDays(900))
  await button(page, 'Save details').click()
  await expect(page.getByText('Details saved').first()).toBeVisible()
  await expiry.press('Backspace')
  await button(page, 'Save details').click()
  await expect(expiry).toHaveAccessibleDescription(/date is incomplete/)
  await visit(page, path)
  await expect(page.locator('[name=passportExpiry]')).toHaveValue(inDays(900))
})

test('a tour that was never published is booked, and opening Pay is no failed payment', async ({
  page,
  email,
}) => {
  const [api, name] = [await owner(), unique('Private tour ')]
  const tour = (await api.post('/api/tours?draft=true', { _status: 'draft' })).json.doc.id
  await api.patch(`/api/tours/${tour}?draft=true`, { title: name, _status: 'draft' })
  await visit(page, `/checkout?departure=${(await createDeparture({ tour, unlisted: true })).id}`)
  await enterDetails(page, email)
  const { confirmationPath } = await startPaying(page)
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)

  await visit(page, await privatePage(email))
  await expect(row(page, 'Tour')).toHaveText(name)
  await button(page, 'Pay €1,015 now').click()
  await expect(field(payment(page), 'Card number')).toBeVisible()
  await visit(page, confirmationPath)
  await expectConfirmed(page)
})
