import type { Page } from '@playwright/test'
import { uniqueEmail, visitor } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import {
  CARDS,
  detailsForm,
  expectConfirmed,
  expectUsable,
  main,
  NAME,
  payByCard,
  startPaying,
  test,
  travellers,
} from './support/booking'
import { expect } from './support/test'
import {
  button,
  field,
  fillIn,
  link,
  openDialog,
  send,
  summary,
  title,
  toast,
  visit,
} from './support/visitor'

async function openOffer(page: Page, email: string) {
  const path = linkIn(await waitForMail(email, /Seats have come free/), '/waiting-list/offer')
  await visit(page, path)
  return path
}

async function confirmPlace(page: Page, email: string) {
  await visit(page, linkIn(await waitForMail(email, /Confirm your place/), '/waiting-list/confirm'))
  await expectUsable(page, 'a place to confirm')
  await button(page, 'Confirm my place').click()
  await expect(title(page)).toHaveText('You are on the waiting list')
}

test('one party declines the freed seats, and the next books them', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip({ capacity: 2, fullyBooked: true })
  const first = { departureId: trip.id, name: 'Ana', email: uniqueEmail(), groupSize: 2 }
  expect((await visitor().post('/api/waiting-list', first)).status).toBe(201)
  await confirmPlace(page, first.email)

  await visit(page, `/${trip.slug}`)
  const dialog = await openDialog(summary(page), 'Join Waiting List')
  await fillIn(dialog, { Name: NAME, Email: email, Phone: '555 0102', Message: 'We are two.' })
  await dialog.getByLabel('Travellers').fill('2')
  await send(dialog)
  await expect(toast(page)).toContainText('Check your inbox')
  await expect(dialog).toBeHidden()
  await confirmPlace(page, email)
  expect(await records.find('waiting-list', 'email', email)).toMatchObject([
    { name: NAME, departure: trip.id, groupSize: 2, message: 'We are two.', status: 'waiting' },
  ])

  await records.update('departures', trip.id, { fullyBooked: false })
  await openOffer(page, first.email)
  await button(page, 'Decline the offer').click()
  await expect(title(page)).toHaveText('Offer declined')
  await expectUsable(page, 'a declined offer')

  const offer = await openOffer(page, email)
  await expect(main(page)).toContainText('We are holding 2 seats for you')
  await expect(field(detailsForm(page), 'Email')).toHaveValue(email)
  await expect(travellers(page)).toHaveValue('2')
  await expectUsable(page, 'an offer')
  const { bookingId, confirmationPath } = await startPaying(page)
  await payByCard(page, CARDS.declined)
  await expect(toast(page)).toContainText('Payment Failed')

  // A bank that refuses after its own check sends the payer here, away from the offer's link.
  await visit(page, confirmationPath)
  await link(page, 'Try again').click()
  expect(await startPaying(page)).toMatchObject({ bookingId })
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)

  await visit(page, offer)
  await expect(title(page)).toHaveText('This offer is no longer open')
})
