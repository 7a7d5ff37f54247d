import { owner, unique, uniqueEmail } from '../support/api'
import { createDeparture, inDays } from '../support/records'
import { simulators } from '../support/simulators'
import {
  beginCheckout,
  CARDS,
  confirmedBooking,
  detailsForm,
  enterDetails,
  expectConfirmed,
  expectUsable,
  main,
  payByCard,
  payment,
  row,
  startPaying,
  test,
  travellers,
} from './support/booking'
import { expect } from './support/test'
import { button, summary, visit } from './support/visitor'

const departure = (page) => detailsForm(page).getByLabel('Departure')
const codeField = (page) => page.getByLabel('Discount code')

async function create(collection: string, data) {
  const { status, json } = await (await owner()).post(`/api/${collection}?depth=0`, data)
  expect(status, json.message).toBe(201)
  return json.doc
}

const tourOf = async ({ id }) =>
  (await (await owner()).get(`/api/departures/${id}?depth=0`)).json.tour

const laterDeparture = (tour: string, fields = {}) =>
  createDeparture({ tour, startDate: inDays(400), endDate: inDays(405), ...fields })

test('a date from the table is booked early, with an extra, a code from a link and instalments', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip()
  const tour = await tourOf(trip)
  const policy = await create('policies', { name: unique('In parts'), instalments: 3 })
  const early = { earlyPriceCents: 130_000, earlyLastDay: inDays(20), policy: policy.id }
  const later = await laterDeparture(tour, early)
  await create('extras', { tour, name: 'Extra night', priceCents: 9000, stock: 2 })
  const { code } = await create('discount-codes', {
    code: unique('spring'),
    percent: 10,
    tours: [tour],
    maxUses: 1,
  })

  await visit(page, `/tours?code=${code.toLowerCase()}`)
  await visit(page, `/${trip.slug}`)
  const date = page.locator('#dates tbody tr').last()
  await expect(date).toContainText(/€1,300 until .*, then €1,450/)
  await date.getByRole('link', { name: 'Book' }).click()
  await expect(departure(page)).toHaveValue(later.id)
  await expect(departure(page)).toBeInViewport()
  await expect(page.getByRole('checkbox', { name: /Extra night.*Only 2 left/ })).not.toBeChecked()

  await travellers(page).selectOption('2')
  await page.getByRole('checkbox', { name: 'Extra night' }).check()
  await page.getByRole('radio', { name: 'Instalments' }).check()
  await enterDetails(page, email)
  const amounts = row(page, /^(Extra|Discount|Full price|Booking fee|Instalment|Remaining)/)
  const expected = ['€180', '−€260', '€2,520', '€702', '€606', '€606', '€606']
  await expect(amounts).toHaveText(expected)
  await expectUsable(page, 'a form with extras, a code and plans')
  await startPaying(page)

  // The visitor's own hold has the last of the extra and of the code.
  await Promise.all([page.waitForResponse(/checkout\/extras/), page.reload()])
  await expect(amounts).toHaveText(expected)
  await startPaying(page)
  await expect(amounts).toHaveText(expected)
  await expect(payment(page)).not.toContainText('differ')
  await expect(button(page, 'Complete Booking and pay €702')).toBeVisible()
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)
  expect(await records.find('bookings', 'departure', later.id)).toMatchObject([
    { priceCents: 252_000, paidCents: 70_200 },
  ])
})

test('a wrong code is refused, and one for 100% books without paying', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip()
  const tours = [await tourOf(trip)]
  await beginCheckout(page, trip, email)
  await expect(codeField(page)).toHaveCount(0)
  const { code } = await create('discount-codes', { code: unique('guest'), percent: 100, tours })
  await beginCheckout(page, trip, email)
  await codeField(page).fill('wrong')
  await codeField(page).press('Enter')
  await expect(codeField(page)).toHaveAccessibleDescription(/We do not know this code/)
  await codeField(page).fill(code.toLowerCase())
  await button(page, 'Apply').click()
  await expect(row(page, 'Full price')).toHaveText('€0')
  await page.getByLabel('I am 18 or older').check()
  await button(page, 'Continue').click()
  await button(payment(page), 'Complete Booking').click()
  await expectConfirmed(page)
})

test('after a refusal the form keeps the dates and the party, and says what is wrong', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip({ capacity: 3 })
  await laterDeparture(await tourOf(trip))
  const pay = detailsForm(page).getByRole('button', { name: /^Pay / })
  await Promise.all([page.waitForResponse('/api/availability'), visit(page, `/${trip.slug}`)])
  await enterDetails(page, email)
  await travellers(page).selectOption('3')
  await page.getByLabel('I am 18 or older').check()

  await confirmedBooking(trip.id, uniqueEmail())
  await pay.click()
  await expect(travellers(page)).toHaveAccessibleDescription(/Only 2 seats are left/)
  await expect(travellers(page)).toHaveValue('3')
  await expect(pay).toBeDisabled()

  await travellers(page).selectOption('2')
  await confirmedBooking(trip.id, uniqueEmail(), 2)
  await pay.click()
  await expect(departure(page)).toHaveAccessibleDescription(/now fully booked/)
  await expect(departure(page)).toHaveValue(trip.id)
  await expect(pay).toBeDisabled()
})

test('a link that names nothing on sale chooses nothing else', async ({ page, openTrip }) => {
  await openTrip()
  for (const query of ['tour=atlantis', 'departure=atlantis', `departure=${'0'.repeat(24)}`]) {
    await visit(page, `/checkout?${query}`)
    await expect(main(page)).toContainText('in this link are not on sale')
    await expect(departure(page)).toHaveValue('')
    await expect(button(page, 'Continue')).toBeDisabled()
  }
})

test('the payment step points out a schedule that the form did not show', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip()
  await beginCheckout(page, trip, email)
  await records.update('departures', trip.id, { startDate: inDays(500), endDate: inDays(505) })
  await startPaying(page)
  await expect(payment(page)).toContainText('differ from those in the form')
})

test('a payer who never saw the confirmation is not told that seats are held', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip({ capacity: 1 })
  await beginCheckout(page, trip, email)
  const { bookingId } = await startPaying(page)
  await expect(payment(page).getByLabel('Card number')).toBeVisible()
  const [attempt] = await records.find('payment-attempts', 'booking', bookingId)
  await simulators.stripe.pay(String(attempt?.providerId))
  await Promise.all([page.waitForResponse(/checkout\/state/), visit(page, `/${trip.slug}`)])
  await expect(summary(page)).toContainText('Fully booked')
  await expect(main(page)).not.toContainText('held for you')
})
