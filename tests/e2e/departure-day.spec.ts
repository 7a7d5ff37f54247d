import type { Page } from '@playwright/test'
import { formatDayRange } from '../../src/lib/base/day'
import { owner, unique } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { inDays } from '../support/records'
import { site } from '../support/site'
import {
  act,
  amend,
  bookingState,
  departureHead,
  figure,
  formReady,
  notice,
  openAs,
  openTab,
} from './support/admin'
import {
  CARDS,
  confirmedBooking,
  expectConfirmed,
  expectUsable,
  main,
  method,
  NAME,
  payByCard,
  payByPayPal,
  payment,
  row,
  test,
} from './support/booking'
import { expect } from './support/test'
import {
  button,
  field,
  fillIn,
  link,
  openDialog,
  summary,
  title,
  toast,
  visit,
} from './support/visitor'

const cells = (page: Page, table: string) =>
  page.getByRole('region', { name: table, exact: true }).getByRole('cell')

test('a traveller pays the balance, gives details and asks to cancel, and the owner refunds from Today', async ({
  page,
  openTrip,
  email,
}) => {
  const { reference } = await confirmedBooking((await openTrip()).id, email)
  const privatePage = linkIn(await waitForMail(email, /Your booking is confirmed/), '/booking?')
  await visit(page, privatePage)
  await expect(main(page)).toContainText('Cancel today and get €391.50 back')
  await button(page, 'Pay €1,015 now').click()
  await expect(payment(page)).toBeFocused()
  await payByCard(page, CARDS.good)
  await expect(title(page)).toHaveText('Payment received')

  await visit(page, privatePage)
  await expect(page.getByRole('button', { name: /^Pay / })).toHaveCount(0)
  await page.getByText(`${NAME}: details needed`).click()
  const details = page.locator('#travellers form')
  await fillIn(details, {
    'Date of birth': '1980-02-29',
    Nationality: 'Georgian',
    'Passport expiry': inDays(300),
    'Emergency contact': 'Ana, +995 555 0101',
    Insurance: 'Aldagi 42',
  })
  await button(details, 'Save details').click()
  await expect(page.getByText(`${NAME}: complete`)).toBeVisible()
  await expect(main(page)).toContainText('valid for less than 6 months')
  await expectUsable(page, 'a traveller’s details')

  const dialog = await openDialog(main(page), 'Ask to cancel')
  await field(dialog, 'Message').fill('I broke my leg.')
  await button(dialog, 'Send the request').click()
  await expect(main(page)).toContainText('Your refund is fixed at €1,305')

  await openAs(page, site.owner)
  const requests = page.getByRole('region', { name: 'Requests to cancel' })
  await link(requests, `${NAME} (${reference})`).click()
  await formReady(page)
  await expect(page.getByText('I broke my leg.')).toBeVisible()
  await button(page, 'Cancel the booking').click()
  await button(page, 'Preview').click()
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /€1,015 goes back by card.*€290 is yours to pay back by hand/,
  )
  await button(page, 'Cancel the booking').click()
  await expect(bookingState(page)).toContainText('Cancelled')
  await waitForMail(email, /We are refunding €1,305/)
  // The card gets back all that it paid, and the rest came by transfer.
  await act(page, 'Record €290 as paid by hand')
  await expect(figure(page, 'Paid')).toHaveText('€145', { timeout: 20_000 })
})

test('staff enter a booking at a custom price, record cash, and find it on the manifest', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip()
  await openAs(page, await records.account('staff'), `enter-booking?departure=${trip.id}`)
  const form = page.getByRole('group', { name: 'Enter the booking' })
  await fillIn(form, { Name: NAME, Email: email, 'Custom price in euros': '2,000' })
  await form.getByLabel('Travellers').fill('2')
  await button(form, 'Enter the booking').click()
  await expect(field(form, 'Reason for the custom price')).toHaveAccessibleDescription(/reason/)
  await field(form, 'Reason for the custom price').fill('Old friends')
  await button(form, 'Enter the booking').click()
  await expect(figure(page, 'Due')).toHaveText('€2,000')
  await formReady(page)

  await amend(page, 'Record a payment', { 'Amount in euros': '900', 'Paid by': 'Cash' })
  await expect(notice(page, 'The payment is recorded.')).toBeVisible()
  await expect(page.getByRole('row', { name: /Cash.* €900/ })).toBeVisible()

  await page.getByText('Change the booking').click()
  await button(page, 'Record a payment').click()
  const again = page.getByRole('group', { name: 'Record a payment' })
  await again.getByLabel('Amount in euros').fill('900')
  await button(again, 'Preview').click()
  await expect(again).toContainText('It may be recorded already: this booking has €900 of')

  await page.getByRole('link', { name: new RegExp(`^${trip.title}, `) }).click()
  await expect(departureHead(page)).toContainText('2 of 8 sold')
  await expect(cells(page, 'Bookings')).toContainText([NAME, '2', 'Confirmed', '€900', '€1,100'])
  await openTab(page, 'Travellers')
  await page.emulateMedia({ media: 'print' })
  await expect(cells(page, 'Manifest').first()).toHaveText(NAME)
  await expect(page.getByRole('heading')).toHaveText(['Manifest'])
})

test('the rest of a short transfer guarantees the trip, and its page tells of new dates', async ({
  page,
  openTrip,
  email,
}) => {
  const [startDate, endDate] = [inDays(200), inDays(205)]
  const [api, trip] = [await owner(), await openTrip({ startDate, endDate, minimumGroup: 1 })]
  const entry = { departureId: trip.id, name: NAME, email, mailLink: true }
  const { id } = (await api.post('/api/bookings/enter', entry)).json
  await api.post(`/api/bookings/${id}/transfer`, { amountCents: 40_000, key: unique() })
  const privatePage = linkIn(await waitForMail(email, /seats are held/), '/booking?')
  await visit(page, privatePage)
  await button(page, 'Pay €35 now').click()
  await method(page, 'PayPal').click()
  await payByPayPal(page, 'Approve')
  await expectConfirmed(page)

  await api.update('departures', trip.id, { startDate: inDays(210), endDate: inDays(215) })
  await page.goto(privatePage)
  await expect(row(page, 'They were')).toHaveText(formatDayRange(startDate, endDate))
  await page.setViewportSize({ width: 1440, height: 900 })
  await page.goto(`/${trip.slug}`)
  await expect(summary(page).getByText('Guaranteed')).toBeInViewport()
})

test('a revoked link offers a fresh one', async ({ page, openTrip, email }) => {
  const { id, reference } = await confirmedBooking((await openTrip()).id, email)
  const revoked = linkIn(await waitForMail(email, /Your booking is confirmed/), '/booking?')
  await (await owner()).post(`/api/bookings/${id}/revoke-link`)
  await visit(page, revoked)
  await expect(title(page)).toHaveText('This link does not work')
  await field(main(page), 'The email you booked with').fill(email)
  await button(page, 'Send me the link').click()
  await expect(toast(page)).toContainText('its link is on its way')
  await visit(page, linkIn(await waitForMail(email, /link/), '/booking?'))
  await expect(row(page, 'Reference')).toHaveText(reference)
})
