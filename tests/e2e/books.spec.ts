import { formatDay } from '../../src/lib/base/day'
import { signIn, unique } from '../support/api'
import { inDays } from '../support/records'
import { site } from '../support/site'
import { choose, departureHead, figure, fillFields, formReady, openAs } from './support/admin'
import { confirmedBooking, test } from './support/booking'
import { expect } from './support/test'
import { button, expectAccessible, link, PHONE, visit } from './support/visitor'

test('the owner plans a departure’s costs, pays a supplier from Today, and follows the figures', async ({
  page,
  openTrip,
  email,
}) => {
  test.slow()
  const trip = await openTrip({ minimumGroup: 4, startDate: inDays(200), endDate: inDays(206) })
  const { reference } = await confirmedBooking(trip.id, email, 2)
  const supplier = unique('Hotel')
  const breakEven = page.getByRole('region', { name: 'To break even' })
  await openAs(page, site.owner, `departures/${trip.id}/costs`)
  await expect(breakEven).toContainText('No costs yet')
  await expect(page.getByRole('region', { name: 'Decide whether it runs by' })).toContainText(
    `${formatDay(inDays(180))}It has 2 travellers, and its minimum group is 4`,
  )

  await button(page, 'Add a cost').click()
  await formReady(page)
  await fillFields(page, { name: 'Minibus', supplier: 'Kartli Coaches', plannedCents: '5.000' })
  await page.locator('#action-save').click()
  await expect(figure(page, 'Costs')).toHaveText('€5,000')

  await button(page, 'Add a cost').click()
  await formReady(page)
  await choose(page, 'per', 'For each traveller')
  await fillFields(page, {
    ...{ name: 'Rooms', supplier, currency: 'GEL', plannedCents: '885', rate: '2,95' },
    dueDate: inDays(3),
  })
  await page.locator('#action-save').click()
  // 2 × 1,450 − 5,000 − 2 × 300, and a further seat adds 1,150.
  await expect(figure(page, 'Margin')).toHaveText('−€2,700')
  await expect(breakEven).toContainText('3 more seats')

  await visit(page, '/admin')
  await link(page, `${supplier}: Rooms`).click()
  const cost = page.getByRole('listitem').filter({ hasText: supplier })
  await button(cost, 'Mark as paid').click()
  await expect(cost.getByLabel('Amount paid, in GEL')).toHaveValue('1770.00')
  await cost.getByLabel('GEL for one euro').fill('3')
  await button(cost, 'Mark as paid').click()
  await expect(cost).toContainText('€590 (GEL 1,770)')
  await expect(figure(page, 'Margin')).toHaveText('−€2,690')

  await button(page.getByRole('listitem').filter({ hasText: 'Minibus' }), 'Edit').click()
  await formReady(page)
  await fillFields(page, { actualCents: '1200,50' })
  await page.locator('#action-save').click()
  await expect(figure(page, 'Margin')).toHaveText('€1,109.50')
  await expect(breakEven).toContainText('Breaks even')

  await page.setViewportSize(PHONE)
  await visit(page, '/admin/finance')
  await expect(page.locator('.recharts-bar-rectangle').first()).toBeAttached()
  await expectAccessible(page, 'Finance', '.ct-view')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width)
  const downloading = page.waitForEvent('download')
  await button(page, 'Download').click()
  const zip = await downloading
  expect([zip.suggestedFilename(), await zip.failure()]).toEqual([
    expect.stringMatching(/^books-.*\.zip$/),
    null,
  ])
  const held = await figure(page, 'Held for travellers').innerText()
  await figure(page, 'Held for travellers').click()
  await expect(page.locator('.ct-sums dd').first()).toHaveText(held)
  await page.goBack()
  const departures = page.getByRole('region', { name: 'Departures', exact: true })
  await link(departures.getByRole('row', { name: trip.title }), '€2,900').click()
  await expect(page.getByRole('row', { name: reference })).toContainText('€2,900€870€0€2,030')
})

test('staff see neither costs nor margins', async ({ page, openTrip }) => {
  const trip = await openTrip()
  const supplier = unique('Hotel')
  const cost = { name: 'Rooms', supplier, plannedCents: 100, dueDate: inDays(0) }
  const made = await (await signIn('owner')).post('/api/costs', { ...cost, departure: trip.id })
  expect(made.status).toBe(201)
  const { email, password } = await signIn('staff')
  await openAs(page, { email, password })
  expect(await page.content()).not.toContain(supplier)
  await visit(page, `/admin/departures/${trip.id}`)
  await expect(page.getByRole('heading', { name: 'Who is coming' })).toBeVisible()
  expect(await page.content()).not.toMatch(RegExp(`${supplier}|Costs and margin`))
  await expect(link(departureHead(page), 'Costs')).toHaveCount(0)
})
