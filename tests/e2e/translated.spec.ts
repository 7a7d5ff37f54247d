import type { Page } from '@playwright/test'
import { owner } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { paragraph, richText, words } from '../support/rich-text'
import { input, notice, openAs } from './support/admin'
import { CARDS, main, payment, row, test as booking } from './support/booking'
import { expect } from './support/test'
import { translatePages } from './support/translator'
import { summary, title, toast, visit, watchForErrors } from './support/visitor'

const test = booking.extend({
  // React reports a page that was translated before it started (418), and then draws it again.
  policy: [
    async ({ page }, provide) => {
      await page.route('**/browser/*', (route) => route.continue())
      const errors = watchForErrors(page)
      await provide(undefined)
      expect(errors.filter((error) => !/status of 40[02]|error #418/.test(error))).toEqual([])
    },
    { auto: true },
  ],
})

const NAME = 'Rose Hill'
const press = (page: Page, name: RegExp) => page.getByRole('button', { name }).first().click()

async function fill(page: Page, form: string, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values))
    await page.locator(`${form} [name=${name}]`).first().fill(value)
}

const DETAILS = 'form:has([name=acceptTerms])'

/** The page asks for its seats when it comes back into view, at most every few seconds. */
const expectSummary = (page: Page, text: RegExp) =>
  expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')))
    await expect(summary(page)).toContainText(text, { timeout: 1000 })
  }).toPass()

for (const inPlace of [false, true]) {
  test(`a tour’s page and its checkout stay right, translated ${inPlace ? 'in place' : 'by swapping nodes'}`, async ({
    page,
    openTrip,
    records,
    email,
  }) => {
    const trip = await openTrip({ singleSupplementCents: 30_000 })
    await visit(page, `/${trip.slug}`)
    await page.locator(`${DETAILS}[novalidate]`).waitFor()
    await translatePages(page, { inPlace })
    await expect(page.locator('#book')).toContainText('SECURE YOUR SPOT')

    await records.update('departures', trip.id, { capacity: 3, priceCents: 200_000 })
    await expectSummary(page, /€2,000/)
    await expect(summary(page)).toContainText(/3 SEATS/)
    await expect(summary(page)).not.toContainText(/1,450|8 SEATS/)

    await fill(page, DETAILS, { name: NAME, email, phone: '555 0102' })
    await page.locator('[name=groupSize]').first().selectOption({ index: 1 })
    await page.locator('[name=singleRooms]').selectOption({ index: 1 })
    await expect(row(page, /^(full price|booking fee)/i)).toHaveText(['€4,300', '€1,200'])
    await page.locator('[name=acceptTerms]').check()
    await press(page, /^PAY €1,200 BOOKING FEE$/)
    await expect(row(page, /^party/i)).toHaveText(`${NAME}, 2 TRAVELLERS`)

    await press(page, /^BACK TO BOOKING/)
    await page.locator('[name=groupSize]').first().selectOption({ index: 2 })
    await press(page, /^PAY €1,800 BOOKING FEE$/)
    await expect(row(page, /^party/i)).toHaveText(`${NAME}, 3 TRAVELLERS`)
    for (const card of [CARDS.declined, CARDS.good]) {
      await payment(page)
        .getByLabel(/card number/i)
        .fill(card)
      await payment(page)
        .getByLabel(/expiry/i)
        .fill('12 / 40')
      await payment(page).getByLabel(/cvc/i).fill('123')
      await payment(page)
        .getByRole('button', { name: /PAY €1,800/ })
        .click()
      if (card === CARDS.declined)
        await expect(payment(page).getByRole('alert')).toContainText('DECLINED')
    }
    await expect(title(page)).toHaveText('BOOKING CONFIRMED!')
    await expect(row(page, /^payment id/i)).toHaveText(/^pi_/)
    const [booked] = await records.find('bookings', 'departure', trip.id)
    expect(booked).toMatchObject({ name: NAME, groupSize: 3, singleRooms: 1, paidCents: 180_000 })
    await expect(row(page, /^reference/i)).toHaveAttribute('translate', 'no')
  })
}

test('the private page keeps names and bank details, and follows a save', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip()
  const api = await owner()
  const { id } = (
    await api.post('/api/bookings/enter', { departureId: trip.id, name: NAME, email, groupSize: 2 })
  ).json
  await api.post(`/api/bookings/${id}/transfer`, { amountCents: 87_000, key: id })
  await translatePages(page)
  await visit(page, linkIn(await waitForMail(email, /confirmed/i), '/booking?token='))
  await expect(row(page, /^BOOKED BY/)).toHaveText(NAME)

  const traveller = page.locator('#travellers summary').last()
  await expect(traveller).toHaveText('TRAVELLER 2: DETAILS NEEDED')
  await traveller.click()
  await fill(page, '#travellers details[open]', { name: 'Summer Field' })
  await page.locator('#travellers details[open]').getByRole('button', { name: /^SAVE/ }).click()
  await expect(traveller).toHaveText('Summer Field: DETAILS NEEDED')
})

test('the waiting list’s form and its confirmation work', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip({ capacity: 2, fullyBooked: true })
  await translatePages(page)
  await visit(page, `/${trip.slug}`)
  await press(page, /^JOIN WAITING LIST$/)
  const send = page.getByRole('dialog').getByRole('button', { name: /^(SEND|JOIN)/ })
  await fill(page, 'dialog[open]', {
    name: NAME,
    email: 'r\u043ese@example.org',
    phone: '555 0102',
    message: 'Two.',
  })
  await send.click()
  await expect(page.getByRole('dialog')).toContainText('CYRILLIC LETTER')
  await fill(page, 'dialog[open]', { email })
  await send.click()
  await expect(toast(page)).toContainText('CHECK YOUR INBOX')
  await visit(page, linkIn(await waitForMail(email, /Confirm your place/), '/waiting-list/confirm'))
  await press(page, /^CONFIRM MY PLACE$/)
  await expect(title(page)).toHaveText('YOU ARE ON THE WAITING LIST')

  await visit(page, `/${trip.slug}`)
  await expect(summary(page)).toContainText('FULLY BOOKED')
  await records.update('departures', trip.id, { fullyBooked: false, capacity: 6 })
  await expectSummary(page, /5 SEATS/)
  await expect(main(page)).not.toContainText('FULLY BOOKED')
})

test('the admin saves what was typed, not its translation', async ({ page, records }) => {
  const answer = richText(paragraph(words('Only in Chiatura.')))
  const { id, question } = await records.create('faqs', {
    question: 'Is it steep?',
    answer,
  })
  await openAs(page, await records.account('staff'), `collections/faqs/${id}`)
  await translatePages(page)
  await expect(page.locator('#action-save')).toHaveText('PUBLISH CHANGES')
  await input(page, 'position').fill('7')
  await page.locator('#action-save').click()
  await expect(notice(page, /SUCCESS/)).toBeVisible()
  const [saved] = await records.find('faqs', 'id', id)
  expect(saved).toMatchObject({ question, position: 7 })
  expect(JSON.stringify(saved?.answer)).toContain('Only in Chiatura.')

  for (const view of ['live', 'summary', 'leads', 'analytics']) {
    await visit(page, `/admin/${view}`)
    await expect(title(page)).toHaveText(/^[^a-z]+$/)
    for (const tab of await page.getByRole('tab').all()) await tab.click()
    for (const select of await page.locator('main select, .ct-view select').all())
      await select.selectOption({ index: 0 })
    await expect(title(page)).toBeVisible()
  }
  // The account is deleted next, and a report that was still loading would be refused.
  await page.goto('about:blank')
})
