import type { Page } from '@playwright/test'
import { owner, unique } from '../support/api'
import { headerOf, linkIn, waitForMail } from '../support/inbox'
import { createTour, inDays } from '../support/records'
import { site } from '../support/site'
import { input, notice, openAs } from './support/admin'
import {
  CARDS,
  expectConfirmed,
  expectUsable,
  main,
  method,
  payByCard,
  payByPayPal,
  payment,
  row,
  test,
} from './support/booking'
import { expect } from './support/test'
import { button, link, PHONE, title, visit } from './support/visitor'

const newInquiry = async (email: string, more = {}) =>
  (await owner()).create('inquiries', { name: 'Ada Lovelace', email, phone: '555 0100', ...more })

const proposal = (changes = {}) => ({
  ...{ title: 'Sanatoriums at dawn', groupSize: 2, priceCents: 100_000 },
  ...{ startDate: inDays(100), endDate: inDays(102), acceptBy: inDays(10) },
  ...changes,
})

async function send(path: string, changes = {}) {
  const api = await owner()
  const { id } = (await api.post(path, proposal(changes))).json
  await api.post(`/api/quotes/${id}/send`, {})
  return id
}

const pageIn = async (email: string, subject = /Your quote/) =>
  linkIn(await waitForMail(email, subject), '/quote?')

async function continueToPay(page: Page) {
  await page.getByLabel('I am 18 or older').check()
  await page.getByRole('button', { name: /^Continue to pay/ }).click()
  await expect(payment(page)).toContainText('If you cancel before the tour')
}

test('staff reply with a saved answer and a file', async ({ page, email }) => {
  const api = await owner()
  const name = unique('Fitness')
  const answer = await api.create('saved-answers', { title: name, body: 'Dear {first name}, yes.' })
  await openAs(page, site.owner, `collections/inquiries/${(await newInquiry(email)).id}`)
  await button(page, 'Write a reply').click()
  await button(page, name).click()
  const form = page.getByRole('group', { name: 'Reply', exact: true })
  await expect(form.getByLabel('Text')).toHaveValue('Dear Ada, yes.')
  const buffer = Buffer.from('%PDF-1.4\n%%EOF\n')
  await form
    .getByLabel('Attachments')
    .setInputFiles({ name: 'route.pdf', mimeType: 'application/pdf', buffer })
  await expect(link(form, 'route.pdf')).toBeVisible()
  await form.getByLabel('Text').fill('Dear Ada, {tour} is easy.')
  await button(form, 'Send the reply').click()
  await expect(form).toContainText('This inquiry has nothing for {tour}.')
  await form.getByLabel('Text').fill('Dear Ada, it is easy.')
  await button(form, 'Send the reply').dblclick()

  await expect(page.locator('.ct-thread li')).toContainText(['Dear Ada, it is easy.'])
  await expect(input(page, 'status')).toContainText('Replied')
  const mail = await waitForMail(email, /Your inquiry/)
  expect(headerOf(mail, 'Auto-Submitted')).toBeUndefined()
  expect(mail.attachments.map(({ filename }) => filename)).toEqual(['route.pdf'])
  await api.delete(`/api/saved-answers/${answer.id}`)
})

test('staff quote from a tour, and the client asks for a change and pays', async ({
  page,
  email,
}) => {
  const tour = await createTour({ itinerary: [{ title: 'Kutaisi' }, { title: 'Batumi' }] })
  const inquiry = await newInquiry(email, { tour: tour.id })
  await (await owner()).update('tours', tour.id, { _status: 'draft' })
  await openAs(page, site.owner, `quote?inquiry=${inquiry.id}`)
  await expect(page.getByLabel('Title of the trip')).toHaveValue(tour.title)
  await page.getByRole('group', { name: 'Day 2' }).getByLabel('Title').fill('Chiatura')
  await page.getByLabel('First day').fill(inDays(100))
  await page.getByLabel(/^Last day \*/).fill(inDays(99))
  await page.getByLabel('Price in euros').fill('1.200')
  await page.getByLabel('Personal note').fill('With the early light.')
  await button(page, 'Add a line').click()
  await page.getByLabel('For what').fill('Friends')
  await page.getByLabel('Euros each').fill('-400')
  await expect(page.locator('[data-total]')).toContainText('€2,000')
  await button(page, 'Preview').click()
  await expect(page.locator('[aria-invalid=true]')).toBeFocused()
  await page.getByLabel(/^Last day \*/).fill(inDays(102))
  await button(page, 'Preview').click()
  const preview = page.frameLocator('[title="The client’s page"]')
  await expect(preview.getByText('With the early light.')).toBeVisible()
  await button(page, 'Send the quote').click()
  await expect(notice(page, 'The quote is on its way.')).toBeVisible()
  await expect(page.getByText('They can accept it until')).toBeVisible()

  await page.context().clearCookies()
  await page.setViewportSize(PHONE)
  const path = await pageIn(email)
  const headers = (await page.request.get(path)).headers()
  expect(headers['cache-control']).toContain('no-store')
  expect(headers['x-robots-tag']).toBe('noindex')
  await visit(page, path)
  await expectUsable(page, 'a quote')
  await page.getByLabel('What would you like to change?').fill('A later start?')
  await button(page, 'Send the request').click()
  await expect(page.locator('.asked')).toContainText('A later start?')
  await continueToPay(page)
  await expect(row(page, 'Booking fee').last()).toHaveText('€600')
  await expectUsable(page, 'a quote’s payment step')
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)
  await visit(page, linkIn(await waitForMail(email, /is confirmed/), '/booking?'))
  await expect(page.locator('#itinerary')).toContainText('Chiatura')

  const [{ id }] = await (await owner()).find('quotes', { inquiry: inquiry.id })
  await openAs(page, site.owner, `collections/quotes/${id}`)
  await page.getByRole('link', { name: /^Edit the trip/ }).click()
  await expect(page.getByText('Made from a quote.')).toBeVisible()
  await expect(page.locator('#action-save')).toHaveCount(0)
})

test('a tab with an old version cannot pay, and leads to the new one', async ({ page, email }) => {
  const id = await send(`/api/inquiries/${(await newInquiry(email)).id}/quote`)
  await page.setViewportSize(PHONE)
  await visit(page, await pageIn(email))
  await continueToPay(page)
  await expect(payment(page).getByLabel('Card number')).toBeVisible()
  await send(`/api/quotes/${id}/revise`, { title: 'Sanatoriums at dusk' })
  await payByCard(page, CARDS.good)
  await expect(main(page).locator('header')).toContainText('newer version of this quote')
  await expect(payment(page)).toHaveCount(0)
  await expectUsable(page, 'a replaced quote')

  await link(page, 'Latest version').click()
  await expect(title(page)).toHaveText('Sanatoriums at dusk')
  await visit(page, await pageIn(email, /revised quote/))
  await continueToPay(page)
  await method(page, 'PayPal').click()
  await payByPayPal(page, 'Approve')
  await expectConfirmed(page)
})
