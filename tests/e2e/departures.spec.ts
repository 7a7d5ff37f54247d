import type { Page } from '@playwright/test'
import { owner, unique } from '../support/api'
import { createDeparture, inDays } from '../support/records'
import { site } from '../support/site'
import {
  act,
  departureHead,
  fillAndSettle,
  formReady,
  listReady,
  notice,
  openAs,
  openTab,
  save,
} from './support/admin'
import { confirmedBooking, expectUsable, test } from './support/booking'
import { expect } from './support/test'
import { button, expectAccessible, link, visit } from './support/visitor'

const PHONE = { width: 390, height: 844 }

async function expectUsableInBothThemes(page: Page, what: string) {
  for (const theme of ['dark', 'light']) {
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme)
    await expectUsable(page, `${what}, ${theme}`)
  }
}

const tourOf = async (id: string) =>
  (await (await owner()).get(`/api/departures/${id}?depth=0`)).json.tour

test('a departure is one page, whose head follows its form, on a phone in light and dark', async ({
  page,
  openTrip,
  email,
}) => {
  test.slow()
  const trip = await openTrip()
  await confirmedBooking(trip.id, email, 2)
  await openAs(page, site.owner, `departures/${trip.id}`)
  await page.setViewportSize(PHONE)
  const head = departureHead(page)
  await expect(head).toContainText(/On sale2 of 8 sold.*Next step6 seats are left to sell/)
  for (const tab of ['Bookings', 'Travellers', 'Rooms and arrivals', 'Messages', 'Costs']) {
    await openTab(page, tab)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(trip.title)
    await expectUsableInBothThemes(page, tab)
  }

  await openTab(page, 'Dates and price')
  await formReady(page)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(trip.title)
  await expect(page.locator('form input:disabled')).toHaveCount(0)
  await page.getByText('For booked travellers').scrollIntoViewIfNeeded()
  await expect(page.getByRole('textbox', { name: 'Preparation guide' })).toBeVisible()
  await page.evaluate(() => scrollTo(0, 0))
  await expectUsableInBothThemes(page, 'Dates and price')
  await fillAndSettle(page, { capacity: '2' })
  await save(page)
  await expect(head).toContainText('Fully booked2 of 2 sold')
})

test('the list starts with the next departure, and keeps past ones a click away', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip({ startDate: inDays(-2), endDate: inDays(2) })
  const tour = await tourOf(trip.id)
  const on = (day: number) =>
    createDeparture({ tour, startDate: inDays(day), endDate: inDays(day) })
  const [, cancelled, sold] = [await on(-3), await on(3), await on(2)]
  await (await owner()).post(`/api/departures/${cancelled.id}/cancel`, { choices: {} })
  const { id } = await confirmedBooking(sold.id, email, 3)
  // So close to the trip, only the whole price confirms a booking.
  await (
    await owner()
  ).post(`/api/bookings/${id}/transfer`, { amountCents: 304_500, key: unique() })
  const rows = page.locator('tbody tr', { hasText: trip.title })

  await openAs(page, site.owner)
  await visit(page, '/admin/collections/departures?show=past&sort=-startDate&limit=100')
  await expect(rows).toHaveText([/Over/])
  await visit(page, '/admin/collections/departures')
  await listReady(page)
  await expect(rows).toHaveText([/Under way/, /3 of 8 soldOn sale/, /Cancelled/])
  // Payload's own tick boxes have no label.
  await expectAccessible(page, 'The list of departures', 'table :is(th, td):not(:has(input))')
  // It would select the past ones too.
  await rows.first().getByRole('checkbox').check()
  await expect(page.locator('#select-all-across-pages')).toBeHidden()
  await expect(page.locator('#select-all-across-pages')).toHaveCount(1)

  await page.locator('#search-filter-input').fill(trip.title)
  await expect(rows).toHaveCount(4)
  await rows.filter({ hasText: 'On sale' }).getByRole('link').click()
  await expect(page.getByRole('heading', { name: 'Who is coming' })).toBeVisible()
})

test('staff copy a season on a phone, and find the copies in next year’s calendar', async ({
  page,
  openTrip,
  records,
}) => {
  test.slow()
  const year = Number(inDays(0).slice(0, 4)) + 4
  const trip = await openTrip({ startDate: `${year}-05-08`, endDate: `${year}-05-13` })
  const tour = await tourOf(trip.id)
  for (const month of ['06', '07'])
    await createDeparture({
      tour,
      startDate: `${year}-${month}-28`,
      endDate: `${year}-${month}-30`,
    })
  await openAs(page, await records.account('staff'), `season?year=${year}`)
  await page.setViewportSize(PHONE)
  await link(page, `Copy to ${year + 1}`).click()
  await page.getByLabel('Tour', { exact: true }).selectOption(trip.title)
  await page.getByLabel('start on').selectOption('The same date')
  const row = (month: string) => page.getByRole('group', { name: RegExp(`${month} ${year}$`) })
  await expect(row('May')).toContainText(`8–13 May ${year + 1}`)
  await row('July').getByRole('checkbox').uncheck()
  await row('June').getByLabel('First day').fill(inDays(-1))
  await expect(row('June').getByLabel('First day')).toHaveAccessibleDescription(/after today/)
  await expect(button(page, 'Add 2 departures')).toBeDisabled()
  await expectUsableInBothThemes(page, 'the copy’s preview')
  await row('June')
    .getByLabel('First day')
    .fill(`${year + 1}-06-30`)
  await row('June').getByLabel('Price').fill('1.600')
  await expect(row('June')).toContainText(`30 June – 2 July ${year + 1}`)
  await act(page, 'Add 2 departures')
  await expect(notice(page, 'Added 2 departures, not listed yet.')).toBeVisible()

  const july = page.getByRole('region', { name: `July ${year + 1}` })
  const entry = july.getByRole('listitem').filter({ hasText: trip.title })
  await expect(entry).toContainText('0 of 8 soldNot listed yet')
  await notice(page, 'Added').waitFor({ state: 'detached' })
  await expectUsableInBothThemes(page, 'the season')
  await entry.getByRole('link').click()
  await expect(departureHead(page)).toContainText(/€1,600 per person.*untick Unlisted/)

  await visit(page, `/admin/copy-dates?year=${year}`)
  await page.getByLabel('Tour', { exact: true }).selectOption(trip.title)
  await expect(row('June')).toContainText('it is there already: 30 June')
  await expect(button(page, 'Add 1 departure')).toBeEnabled()
})
