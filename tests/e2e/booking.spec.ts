import { waitForMail, linkIn } from '../support/inbox'
import { inDays } from '../support/records'
import { simulators } from '../support/simulators'
import {
  beginCheckout,
  CARDS,
  detailsForm,
  enterDetails,
  expectConfirmed,
  expectUsable,
  main,
  method,
  NAME,
  payByCard,
  payByPayPal,
  payment,
  row,
  startPaying,
  test,
  travellers,
} from './support/booking'
import { expect } from './support/test'
import { button, field, link, PHONE, summary, title, toast, visit } from './support/visitor'

test('a card is declined, then pays for the same booking, on a tour’s page', async ({
  page,
  openTrip,
  records,
  email,
  baseURL,
}) => {
  const trip = await openTrip({ singleSupplementCents: 30_000 })
  const elsewhere: string[] = []
  page.on('request', (it) => it.url().startsWith(`${baseURL}/`) || elsewhere.push(it.url()))
  await visit(page, `/${trip.slug}`)
  await link(summary(page), 'Book Now').click()
  await expect(page.getByRole('heading', { name: 'Secure your spot' })).toBeInViewport()
  await expect(main(page)).toContainText('Simulated: no real money moves')

  await button(page, 'Pay €435 Booking Fee').click()
  await expect(toast(page)).toContainText('Please fill in all required fields')
  await expect(field(detailsForm(page), 'Full name')).toBeFocused()
  await enterDetails(page, email)
  await travellers(page).selectOption('2')
  await page.getByLabel('Single rooms').selectOption('1')
  await field(detailsForm(page), 'Special requests').fill('No <b>stairs</b>')
  await expect(row(page, /^(Full price|Booking fee|Remaining balance)/)).toHaveText([
    '€3,200',
    '€870',
    '€2,330',
  ])
  await expectUsable(page, 'the details on a tour')
  expect(elsewhere, 'requests to a provider before payment starts').toEqual([])

  const { bookingId, holdUntil, reference } = await startPaying(page)
  await expect(toast(page)).toContainText('Ready to complete payment')
  await payByCard(page, CARDS.declined)
  await expect(toast(page)).toContainText('Payment Failed')
  await expect(payment(page).getByRole('alert')).toContainText('declined')
  await expectUsable(page, 'a declined card')
  expect(await records.find('bookings', 'departure', trip.id)).toMatchObject([
    { id: bookingId, status: 'held', holdUntil },
  ])

  await page.setViewportSize(PHONE)
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)
  await expect(toast(page)).toContainText('Payment Successful')
  const [heading, notice] = [await title(page).boundingBox(), await toast(page).boundingBox()]
  expect(heading.y + heading.height).toBeLessThan(notice.y)
  await expect(row(page, /^(Reference|Payment ID|Status)/)).toHaveText([
    reference,
    /^pi_/,
    'Successful',
  ])
  await expectUsable(page, 'a confirmed booking')
  expect(await records.find('bookings', 'departure', trip.id)).toMatchObject([
    { id: bookingId, status: 'confirmed', paidCents: 87_000, specialRequests: 'No <b>stairs</b>' },
  ])

  const mail = await waitForMail(email, /Your booking is confirmed/)
  expect(mail.attachments.map(({ filename }) => filename)).toEqual([
    'tour.ics',
    expect.stringMatching(/^contract.*\.pdf$/i),
  ])
  await visit(page, linkIn(mail, '/booking?'))
  await expect(row(page, /^(Booked by|Balance)/)).toHaveText([NAME, '€2,330'])
  await expectUsable(page, 'the private page')

  await visit(page, `/${trip.slug}`)
  await expect(summary(page)).toContainText('6 seats left')
  await expect(field(detailsForm(page), 'Email')).toHaveValue('')
})

test('PayPal is closed, declines, then pays, at the checkout', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip()
  await visit(page, `/checkout?${new URLSearchParams({ tour: trip.title, amount: '1' })}`)
  await expect(title(page)).toHaveText('Complete Your Booking')
  await expect(row(page, 'Tour')).toHaveText(trip.title)
  await expect(button(page, 'Pay €435 Booking Fee')).toBeDisabled()
  await expectUsable(page, 'the checkout')
  await enterDetails(page, email)
  const { bookingId } = await startPaying(page)

  await method(page, 'PayPal').click()
  await payByPayPal(page, 'Cancel')
  await payByPayPal(page, 'Decline')
  await expect(toast(page)).toContainText('Payment Failed')
  await expectUsable(page, 'a declined PayPal payment')
  await payByPayPal(page, 'Approve')
  await expectConfirmed(page)
  expect(await records.find('bookings', 'departure', trip.id)).toHaveLength(1)
  expect(await records.find('payments', 'booking', bookingId)).toMatchObject([
    { kind: 'charge', provider: 'paypal', amountCents: 43_500 },
  ])
})

test('a wallet pays the full price close to the tour, on a device that has one', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip({ startDate: inDays(30), endDate: inDays(35) })
  await visit(page, `/checkout?tour=${trip.slug}`)
  await expect(row(page, 'Due now, in full')).toHaveText('€1,450')
  await enterDetails(page, email)
  await startPaying(page)

  await page.evaluate(() => Object.assign(window, { simulateNoWallets: true }))
  await method(page, 'Apple Pay').click()
  await expect(payment(page)).toContainText('Apple Pay is not available on this device')
  await page.evaluate(() => Object.assign(window, { simulateNoWallets: false }))
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Pay with simulated Google Pay')).toBeVisible()
  await expect(payment(page)).toContainText('Architecture Photography Tour Booking: €1450.00')
  await expectUsable(page, 'a wallet')
  const thrown: Error[] = []
  page.on('pageerror', (error) => thrown.push(error))
  await button(page, 'Simulate a declined Google Pay payment').click()
  await expect(payment(page)).toContainText('Your card was declined.')
  await expect(payment(page).locator('[data-sheet]')).toHaveCount(0)
  expect(thrown).toEqual([])
  await button(page, 'Pay with simulated Google Pay').click()
  await expectConfirmed(page)
  await expect(row(page, /^Payment, /)).toHaveText('€1,450')
})

test('going back, reloading and changing method keep the last seats', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip({ capacity: 2 })
  await visit(page, `/${trip.slug}`)
  await enterDetails(page, email)
  await travellers(page).selectOption('2')
  const { bookingId, holdUntil } = await startPaying(page)
  await expect(summary(page)).toContainText('2 seats held for you')
  await expect(button(page, 'Join Waiting List')).toHaveCount(0)

  await button(page, 'Back to Booking Details').click()
  await expect(detailsForm(page).getByLabel('Departure')).toBeFocused()
  expect(await startPaying(page)).toMatchObject({ bookingId, holdUntil })

  await Promise.all([page.waitForResponse('/api/availability'), page.reload()])
  await expect(field(detailsForm(page), 'Email')).toHaveValue(email)
  await expect(travellers(page)).toHaveValue('2')
  expect(await startPaying(page)).toMatchObject({ bookingId, holdUntil })

  await method(page, 'PayPal').click()
  await payByPayPal(page, 'Cancel')
  await method(page, 'Card').click()
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)
  expect(await records.find('bookings', 'departure', trip.id)).toMatchObject([
    { id: bookingId, status: 'confirmed', paidCents: 87_000 },
  ])
  await page.goBack()
  await expect(summary(page)).toContainText('Fully booked')
})

test('what is typed before the scripts arrive is kept', async ({ page, openTrip, email }) => {
  const trip = await openTrip()
  let deliver = () => {}
  const scripts = new Promise<void>((resolve) => (deliver = resolve))
  await page.route('/_next/static/**/*.js', (route) => scripts.then(() => route.continue()))
  await page.goto(`/checkout?tour=${trip.slug}`, { waitUntil: 'commit' })
  await enterDetails(page, email)
  await travellers(page).selectOption('3')
  deliver()
  await expect(button(page, 'Pay €1,305 Booking Fee')).toBeEnabled()
  await expect(field(detailsForm(page), 'Email')).toHaveValue(email)
})

test('a paid checkout is over, also if its confirmation is left before the scripts arrive', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip({ capacity: 1 })
  await beginCheckout(page, trip, email)
  await startPaying(page)
  await page.route('/_next/static/**/*.js', (route) =>
    page.url().includes('/booking-confirmation') ? undefined : route.continue(),
  )
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)
  await expect(page.locator('next-route-announcer')).toHaveCount(0)

  await visit(page, `/${trip.slug}`)
  await expect(summary(page)).toContainText('Fully booked')
  await expect(summary(page)).not.toContainText('held for you')
})

test('when the card provider is down, the details stay and PayPal works', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip()
  await beginCheckout(page, trip, email)
  await simulators.stripe.setFaults({ down: true })
  try {
    await startPaying(page)
    await expect(payment(page).getByRole('alert')).toContainText('choose another way to pay')
    await expect(payment(page)).toContainText(NAME)
    await expectUsable(page, 'a provider that is down')
    await method(page, 'PayPal').click()
    await payByPayPal(page, 'Approve')
    await expectConfirmed(page)
  } finally {
    await simulators.stripe.setFaults({})
  }
})

test('the confirmation follows a pending payment as it fails, and another as it clears', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip({ capacity: 1 })
  async function leavePending() {
    const { bookingId, confirmationPath } = await startPaying(page)
    await expect(payment(page).getByLabel('Card number')).toBeVisible()
    const [attempt] = await records.find('payment-attempts', 'booking', bookingId)
    const id = String(attempt?.providerId)
    await simulators.stripe.pay(id, { outcome: 'pending' })
    await visit(page, `${confirmationPath}&redirect_status=succeeded`)
    await expect(title(page)).toHaveText('Processing Confirmation')
    return id
  }
  await beginCheckout(page, trip, email)
  const first = await leavePending()
  await expectUsable(page, 'a payment in process')
  await simulators.stripe.resolvePending(first, 'fail')
  await expect(title(page)).toHaveText('Payment Failed')
  await expectUsable(page, 'a failed payment')

  await link(page, 'Try again').click()
  const second = await leavePending()
  await simulators.stripe.resolvePending(second, 'succeed')
  await expectConfirmed(page)
  expect(await records.find('bookings', 'departure', trip.id)).toHaveLength(1)

  await visit(page, `/booking-confirmation?payment_intent=${second}&redirect_status=succeeded`)
  await expect(title(page)).toHaveText('Processing Confirmation')
  await expect(main(page)).not.toContainText(trip.title)
  await expectUsable(page, 'a guessed address')
})
