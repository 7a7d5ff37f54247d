import type { Page } from '@playwright/test'
import { owner } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { inDays } from '../support/records'
import { act, openAs } from './support/admin'
import { confirmedBooking, expectUsable, main, test } from './support/booking'
import { expect } from './support/test'
import { button, field, fillIn, PHONE, sitemapPaths, title, visit } from './support/visitor'

test.use({ viewport: PHONE })

const structuredData = async (page: Page) =>
  (await page.locator('script[type="application/ld+json"]').allTextContents()).join()

test('a traveller reviews their trip, staff answer and withhold it, and the author withdraws it', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  // The job that asks runs twice a minute.
  test.setTimeout(120_000)
  const trip = await openTrip()
  const reviews = [{ author: 'Ana', quote: 'Superb.', stars: 1, source: 'Tripadvisor' }]
  await records.update('tours', (await records.tour(trip.slug)).id, { reviews })
  const booking = await confirmedBooking(trip.id, email)
  await records.update('departures', trip.id, { startDate: inDays(-9), endDate: inDays(-5) })
  const link = linkIn(await waitForMail(email, /How was/), '/review')

  await visit(page, link)
  const form = main(page).locator('form')
  await fillIn(form, { 'Your review': 'a'.repeat(3001), 'Name to show': 'Nino M.' })
  await button(form, 'Send review').click()
  await expect(form.getByRole('group')).toContainText('This field is required.')
  await form.getByRole('radio', { name: '4 of 5' }).check()
  await form.getByRole('checkbox').check()
  await button(form, 'Send review').click()
  await expect(field(form, 'Your review')).toHaveAccessibleDescription(/3,000 characters at most/)
  await expectUsable(page, 'the review form')
  await field(form, 'Your review').fill('Fine <b>concrete</b>.\n\nLong drives.')
  await button(form, 'Send review').click()
  await expect(title(page)).toHaveText('Thank you for your review')
  await expectUsable(page, 'a written review')

  const chapter = page.locator('#reviews')
  const own = chapter.getByRole('article').filter({ hasText: 'Verified traveller' })
  await visit(page, `/${trip.slug}`)
  await expect(own.locator('blockquote p')).toHaveText(['Fine <b>concrete</b>.', 'Long drives.'])
  await expect(chapter).toContainText('4.0 of 5From 1 verified review')
  await expect(chapter).toContainText('How we verify reviews')
  await expect(chapter).toContainText('Not verified · Source: Tripadvisor')
  expect(await structuredData(page)).toContain('"ratingValue":4,"reviewCount":1')
  await expectUsable(page, 'a tour with reviews')

  const [{ id }] = await records.find('reviews', 'booking', booking.id)
  await openAs(page, await records.account('staff'), `collections/reviews/${id}`)
  async function staff(action: string, label: string, text: string) {
    await button(page, action).click()
    await page.getByRole('textbox', { name: label }).fill(text)
    await button(page, action).click()
    await expect(page.locator('.ct-said', { hasText: text })).toBeVisible()
  }
  const tourPage = async () => (await page.request.get(`/${trip.slug}`)).text()
  await staff('Answer', 'Your answer', 'We have shortened them.')
  expect(await tourPage()).toContain('We have shortened them.')
  await staff('Withhold', 'Reason', 'It names the driver.')
  expect(await tourPage()).not.toMatch(/Long drives|aggregateRating|the driver/)
  await button(page, 'Stop withholding').click()
  await expect(page.locator('.ct-review .ct-badge')).toHaveText('Shown')
  expect(await tourPage()).toContain('Long drives')

  await visit(page, link)
  await button(page, 'Withdraw my permission').click()
  await expect(main(page)).toContainText('Only our staff can read your review')
  expect(await tourPage()).not.toContain('Long drives')
  await button(page, 'Allow it to be shown').click()
  await expect(button(page, 'Withdraw my permission')).toBeVisible()
  expect(await tourPage()).toContain('Long drives')
  await (await owner()).post('/api/personal-data/erase', { email })
  await expect.poll(tourPage).not.toContain('Long drives')
})

test('an unlisted tour can be booked at its address, and no other page leads there', async ({
  page,
  openTrip,
  records,
}) => {
  const trip = await openTrip()
  await records.update('tours', (await records.tour(trip.slug)).id, { unlisted: true })
  const seats = page.waitForResponse(/\/api\/availability/)
  await visit(page, `/${trip.slug}`)
  expect(await (await seats).text()).toContain(trip.id)
  await expect(page.locator('#book select').first()).toHaveValue(trip.id)
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/)
  expect(await structuredData(page)).toBe('')
  expect(await sitemapPaths(page.request)).not.toContain(`/${trip.slug}`)

  const html = async (path: string) => (await page.request.get(path)).text()
  expect(await html(`/checkout?tour=${trip.slug}`)).toContain(trip.id)
  for (const path of ['/', '/tours', '/contact', '/faq', '/terms', '/checkout', '/nowhere'])
    for (const sign of Object.values(trip)) expect(await html(path), path).not.toContain(sign)
})

test('a member of staff makes a calendar address, and revokes it', async ({ page, records }) => {
  await openAs(page, await records.account('staff'), 'calendar')
  await button(page, 'Make my address').click()
  const address = await page.locator('.ct-link').innerText()
  expect(await (await fetch(address)).text()).toMatch(/^BEGIN:VCALENDAR/)
  await act(page, 'Revoke the address')
  await expect(button(page, 'Make my address')).toBeVisible()
  expect((await fetch(address)).status).toBe(404)
})
