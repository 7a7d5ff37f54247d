import { owner } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { site } from '../support/site'
import { amend, bookingState, departureHead, figure, openAs, openForm } from './support/admin'
import {
  beginCheckout,
  CARDS,
  expectConfirmed,
  expectUsable,
  method,
  payByCard,
  row,
  startPaying,
  test,
} from './support/booking'
import { expect } from './support/test'
import { button, title, visit } from './support/visitor'

const IBAN = 'DE89 3704 0044 0532 0130 00'

const setBank = async (bank: object) =>
  (await owner()).post('/api/globals/payment-settings', { bank })

test.describe('with bank details', () => {
  test.beforeEach(() => setBank({ accountHolder: 'Concrete Trails', iban: IBAN }))
  test.afterEach(() => setBank({ accountHolder: '', iban: '' }))

  test('a transfer is confirmed through the mail, and recorded by staff', async ({
    page,
    openTrip,
    records,
    email,
  }) => {
    const trip = await openTrip()
    await beginCheckout(page, trip, email)
    const { bookingId, reference } = await startPaying(page)
    await method(page, 'Bank transfer').click()
    await expectUsable(page, 'the transfer tab')
    await page.getByRole('button', { name: /^Book and pay €\d+ by bank transfer$/ }).click()
    await expect(title(page)).toHaveText('Check your inbox')
    await expectUsable(page, 'an address to confirm')

    await visit(page, linkIn(await waitForMail(email, /by transfer/), '/booking?'))
    await expect(row(page, 'IBAN')).toHaveCount(0)
    await page.getByRole('button', { name: /^Confirm and pay €\d+ by transfer$/ }).click()
    await expect(row(page, /^(IBAN|Amount|Payment reference)/)).toHaveText([
      IBAN,
      '€435',
      reference,
    ])
    await expectUsable(page, 'the bank details')

    await openAs(page, await records.account('staff'), `collections/bookings/${bookingId}`)
    await amend(page, 'Record a payment', { 'Amount in euros': '435' })
    await expect(figure(page, 'Paid')).toHaveText('€435')
    await expect(bookingState(page)).toHaveText('Confirmed')
    await page.getByText('Change the booking').click()
    await expect(button(page, 'Refund')).toHaveCount(0)
    await waitForMail(email, /Your booking is confirmed/)
  })
})

test('the owner refunds a part, which leaves no debt, then cancels', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip()
  await beginCheckout(page, trip, email)
  const { bookingId } = await startPaying(page)
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)

  await openAs(page, site.owner, `collections/bookings/${bookingId}`)
  await amend(page, 'Refund', { 'Amount in euros': '35.50', Reason: 'Goodwill' })
  await waitForMail(email, /We are refunding €35.50/)
  await expect(figure(page, 'Paid')).toHaveText('€399.50', { timeout: 20_000 })
  await expect(figure(page, 'Due')).toHaveText('€1,015')

  await amend(page, 'Cancel the booking')
  await expect(bookingState(page)).toHaveText('Cancelled')
  await openForm(page, `collections/departures/${trip.id}`)
  await expect(departureHead(page)).toContainText('0 of 8 sold')
})
