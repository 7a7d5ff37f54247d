import { expect, type Page } from '@playwright/test'
import { owner, unique } from '../../support/api'
import { createDeparture, createTour } from '../../support/records'
import { test as base } from './test'
import { button, expectAccessible, fillIn, title, visit, watchForErrors } from './visitor'

export const NAME = 'ნინო Müller'
export const CARDS = { good: '4242 4242 4242 4242', declined: '4000 0000 0000 0002' }

type Trip = { id: string; title: string; slug: string }

export const test = base.extend<{
  openTrip: (fields?: object) => Promise<Trip>
  policy: undefined
}>({
  viewport: { width: 390, height: 844 },

  // A departure with bookings cannot be deleted, so its tour is unpublished instead.
  // eslint-disable-next-line no-empty-pattern
  openTrip: async ({}, provide) => {
    const tours: string[] = []
    await provide(async (fields = {}) => {
      const { id: tour, title, slug } = await createTour()
      tours.push(tour)
      return { id: (await createDeparture({ tour, ...fields })).id, title, slug }
    })
    for (const id of tours) await (await owner()).update('tours', id, { _status: 'draft' })
  },

  // A refusal is logged as a failed request. Anything else, a CSP violation included, is a fault.
  policy: [
    // Naming `records` ends this first: deleting a test's account fails the page's open calls.
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    async ({ page, records }, provide) => {
      // The tests' X-Forwarded-For header forces a preflight, which Playwright answers while it routes.
      await page.route('**/browser/*', (route) => route.continue())
      const errors = watchForErrors(page)
      await provide()
      expect(errors.filter((error) => !/status of (400|402|409|503)/.test(error))).toEqual([])
    },
    { auto: true },
  ],
})

/** A booking whose fee came by transfer. */
export async function confirmedBooking(departureId: string, email: string, groupSize = 1) {
  const api = await owner()
  const entry = { departureId, name: NAME, email, groupSize }
  const { id, reference } = (await api.post('/api/bookings/enter', entry)).json
  await api.post(`/api/bookings/${id}/transfer`, { amountCents: 43_500 * groupSize, key: unique() })
  return { id, reference }
}

export const main = (page: Page) => page.getByRole('main')
export const payment = (page: Page) => page.getByRole('group', { name: 'Payment' })
export const travellers = (page: Page) => detailsForm(page).getByLabel('Travellers')
export const detailsForm = (page: Page) => page.locator('form:has([name=acceptTerms])')

export const method = (page: Page, name: string) =>
  payment(page).getByRole('tab', { name, exact: true })

/** The value beside a label in a list of facts. */
export const row = (page: Page, label: string | RegExp) =>
  page.locator('.rows > div:visible', { has: page.locator('dt', { hasText: label }) }).locator('dd')

export const enterDetails = (page: Page, email: string) =>
  fillIn(detailsForm(page), { 'Full name': NAME, Email: email, Phone: '+995 555 01 02 03' })

export async function beginCheckout(page: Page, { slug }: Trip, email: string) {
  await visit(page, `/checkout?tour=${slug}`)
  await enterDetails(page, email)
}

/** Accepts the terms, goes on to the payment step, and gives the hold. */
export async function startPaying(page: Page) {
  await detailsForm(page).getByLabel('I am 18 or older').check()
  const [response] = await Promise.all([
    page.waitForResponse('/api/checkout'),
    detailsForm(page).getByRole('button', { name: /^Pay / }).click(),
  ])
  await expect(payment(page)).toBeVisible()
  const { bookingId, reference, holdUntil, confirmationPath } = await response.json()
  return { bookingId, reference, holdUntil, confirmationPath }
}

export async function payByCard(page: Page, number: string) {
  await fillIn(payment(page), { 'Card number': number, 'Expiry date': '12 / 40', CVC: '123' })
  await payment(page)
    .getByRole('button', { name: /^(Pay €|Complete Booking)/ })
    .click()
}

export async function payByPayPal(page: Page, answer: 'Approve' | 'Decline' | 'Cancel') {
  await button(page, 'Pay with simulated PayPal').click()
  await button(page.getByRole('dialog', { name: 'PayPal simulator' }), answer).click()
}

export const expectConfirmed = (page: Page) => expect(title(page)).toHaveText('Booking Confirmed!')

/** Passes axe, and does not scroll sideways. */
export async function expectUsable(page: Page, what: string) {
  await expectAccessible(page, what)
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)
  expect.soft(overflow, `sideways scroll on ${what}`).toBeLessThanOrEqual(0)
}
