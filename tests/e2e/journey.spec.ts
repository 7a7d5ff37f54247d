import { owner, unique } from '../support/api'
import { openAs } from './support/admin'
import { expect, test } from './support/test'
import { button, expectAccessible, link, PHONE, visit } from './support/visitor'

const year = new Date().getFullYear() + 3
const dates = {
  startDate: `${year}-03-30`,
  endDate: `${year}-04-02`,
  capacity: 8,
  priceCents: 90_000,
}

test('an editor sets a place by a link, by a click and by keyboard', async ({ page, records }) => {
  test.slow()
  const tour = await records.publishTour({ itinerary: [{ title: 'Kutaisi' }] })
  await openAs(page, await records.account('editor'), `collections/tours/${tour.id}`)
  await button(page, 'Itinerary').click()
  await button(page, 'Show All').first().click()
  const position = page.getByRole('textbox', { name: 'Position' })

  await position.fill('https://www.google.com/maps/place/X/@41,44,9z/data=!8m2!3d42.27!4d42.7')
  await position.blur()
  await expect(position).toHaveValue('42.27, 42.7')
  await position.fill('https://maps.app.goo.gl/AbCd')
  await position.blur()
  await expect(page.getByText(/This short link.*still 42.27, 42.7\./)).toBeVisible()

  await button(page, 'Choose on a map').click()
  const map = page.getByRole('application', { name: 'Map' })
  await expect(map).toContainText('Turkey', { timeout: 30_000 })
  await map.click({ position: { x: 20, y: 20 } })
  await expect(position).toHaveValue(/^4[45]\.\d+, 3\d\.\d+$/)
  for (const key of ['+', 'ArrowRight', 'Enter']) await map.press(key)
  await expect(position).toHaveValue('42.27, 43.1395')
  const draft = async () => (await (await owner()).get(`/api/tours/${tour.id}?draft=true`)).json
  await expect
    .poll(draft, { timeout: 30_000 })
    .toMatchObject({ itinerary: [{ latitude: 42.27, longitude: 43.1395 }] })
})

test('a late answer to an autosave undoes neither a name nor half a position', async ({
  page,
  records,
}) => {
  test.slow()
  const day = { title: 'Kutaisi', placeName: 'Old', latitude: 1, longitude: 2 }
  const tour = await records.publishTour({ itinerary: [day] })
  await openAs(page, await records.account('editor'), `collections/tours/${tour.id}`)
  await button(page, 'Itinerary').click()
  await button(page, 'Show All').first().click()
  const position = page.getByRole('textbox', { name: 'Position' })
  await page.route(
    /autosave=true/,
    async (route) => {
      const response = await route.fetch()
      await page.getByRole('textbox', { name: 'First place' }).fill('New')
      await position.fill('11, 21')
      await route.fulfill({ response })
    },
    { times: 1 },
  )

  await position.fill('10, 20')
  const draft = async () => (await (await owner()).get(`/api/tours/${tour.id}?draft=true`)).json
  await expect
    .poll(draft, { timeout: 60_000 })
    .toMatchObject({ itinerary: [{ placeName: 'New', latitude: 11, longitude: 21 }] })
  await position.blur()
  await expect(position).toHaveValue('11, 21')
})

test('a time zone is found by its country, and one that the list lacks is kept', async ({
  page,
  records,
}) => {
  const tour = await records.publishTour()
  const { id } = await records.create('departures', { ...dates, tour: tour.id, timeZone: 'CET' })
  await openAs(page, await records.account('staff'), `collections/departures/${id}`)
  const zone = page.getByRole('combobox', { name: 'Time Zone' })
  await expect(page.locator('.field-type.select').filter({ has: zone })).toContainText('CET')
  await zone.fill('norway')
  await page.getByRole('option', { name: 'Oslo, Norway (Europe/Oslo)' }).click()
  await button(page, 'Save').click()
  await expect
    .poll(() => records.find('departures', 'id', id), { timeout: 30_000 })
    .toMatchObject([{ timeZone: 'Europe/Oslo' }])
})

test('seven tours are filtered by an address that can be shared, and have a calendar', async ({
  page,
  records,
}) => {
  const [alps, secret] = [unique('Alps'), unique('Secret')]
  const tour = await records.publishTour({ title: alps, places: 'Tyrol and Georgia' })
  const departure = await records.create('departures', { ...dates, tour: tour.id })
  const unlisted = await records.publishTour({ title: secret, places: secret, unlisted: true })
  await records.create('departures', { ...dates, tour: unlisted.id })
  for (const places of ['Tyrol', 'Crete', 'Crete']) await records.publishTour({ places })
  await page.setViewportSize(PHONE)
  const cards = page.getByRole('article')
  const filter = (name: string) => page.getByRole('combobox', { name })

  await visit(page, '/tours?utm_source=mail')
  await filter('Place').selectOption('Tyrol')
  await expect(cards).toHaveCount(2)
  await filter('Month').selectOption(`April ${year}`)
  await expect(page).toHaveURL(`/tours?utm_source=mail&place=tyrol&month=${year}-04`)
  await visit(page, page.url())
  await expect(cards).toHaveText([new RegExp(alps)])
  await filter('Place').selectOption('Crete')
  await expect(page.getByRole('heading', { name: 'No tour matches' })).toBeVisible()
  await expectAccessible(page, 'the filter')
  await button(page, 'Show all tours').click()
  await expect(cards.nth(6)).toBeVisible()
  expect(await page.content()).not.toContain(secret)

  await link(page, 'Departure Calendar').click()
  const row = page.getByRole('listitem').filter({ hasText: alps }).filter({ hasText: '4 days' })
  await expect(row).toContainText(/30 March – 2 April.*€900 8 seats left/)
  const book = row.getByRole('link', { name: /^Book/ })
  await expect(book).toHaveAttribute('href', `/checkout?departure=${departure.id}`)
  expect(await page.content()).not.toContain(secret)
  await expectAccessible(page, 'the calendar')
  await records.update('departures', departure.id, { fullyBooked: true })
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')))
    await expect(row).toContainText('Fully booked', { timeout: 2000 })
  }).toPass()
  await expect(book).toHaveCount(0)
})
