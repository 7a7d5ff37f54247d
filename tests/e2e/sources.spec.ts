import { expect, type Page } from '@playwright/test'
import { owner, unique, uniqueEmail } from '../support/api'
import { createDeparture, createTour } from '../support/records'
import { site } from '../support/site'
import {
  CARDS,
  enterDetails,
  expectConfirmed,
  payByCard,
  payByPayPal,
  method,
  startPaying,
} from './support/booking'
import { banner, test } from './support/counting'
import { button, link, mainMenu, summary, visit } from './support/visitor'

const home = async (page: Page) => {
  await page.getByRole('banner').locator('a[href="/"]').first().click()
  await page.waitForURL('/')
}

for (const [answer, pay] of [
  ['Decline', 'card'],
  ['Accept', 'PayPal'],
] as const)
  test(`after "${answer}", a booking by ${pay} and the way home are one visit`, async ({
    newcomer,
  }) => {
    const [api, email, campaign] = [await owner(), uniqueEmail(), unique('spring')]
    const tour = await createTour()
    await createDeparture({ tour: tour.id })
    const { page, reports } = await newcomer({ timezoneId: 'Europe/Paris' })
    await page.route('**/browser/*', (route) => route.continue())
    await page.route(/^http:\/\/(127\.0\.0\.1|localhost)[:/]/, (route) => route.continue())
    await page.clock.install()

    await visit(page, `/${tour.slug}?gclid=secret&utm_campaign=${campaign}`)
    await button(banner(page), answer).click()
    await link(summary(page), 'Book Now').click()
    await enterDetails(page, email)
    const { confirmationPath } = await startPaying(page)
    if (pay === 'card') await payByCard(page, CARDS.good)
    else
      await method(page, 'PayPal')
        .click()
        .then(() => payByPayPal(page, 'Approve'))
    await expectConfirmed(page)
    await home(page)
    await page.reload()
    await link(mainMenu(page), 'About').click()
    await page.waitForURL('/about')

    // As a bank sends someone back, who then leaves the page open for an hour.
    await page.goto(confirmationPath, { referer: 'https://secure.bank.example/' })
    await expectConfirmed(page)
    await page.clock.fastForward('01:00:00')
    await home(page)
    await page.clock.fastForward(15_000)
    await page.goto('/', { referer: 'https://www.paypal.com/' })
    await expect(button(page, 'Privacy choices')).toBeVisible()
    await page.clock.fastForward(15_000)
    if (answer === 'Decline') {
      const kept = await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }))
      expect([kept, await page.context().cookies()]).toEqual([['consent'], []])
      expect(JSON.stringify(reports)).not.toContain('secret')
    }

    // An arrival from outside is a visit again, and shows that all before it has been sent.
    await page.goto(`${site.url}/faq`, { referer: 'https://out.reddit.com/' })
    await expect.poll(() => reports.at(-1)?.currentPage).toBe('/faq')
    const ids = [...new Set(reports.map(({ sessionId }) => sessionId))]
    expect(ids).toHaveLength(2)
    await expect
      .poll(() => api.find('sessions', { sessionId: ids[1] }))
      .toMatchObject([{ source: 'Reddit', channel: 'social' }])
    const [first, ...others] = await api.find('sessions', { campaign })
    expect([first, others]).toMatchObject([{ source: 'Google', channel: 'paid' }, []])
    expect(first.clickIds).toEqual(answer === 'Accept' ? { gclid: 'secret' } : undefined)
    const [booking] = await api.find('bookings', { email })
    expect([booking.country, booking.origin?.channel]).toEqual([
      'France',
      answer === 'Accept' ? 'paid' : undefined,
    ])
    await api.update('tours', tour.id, { _status: 'draft' })
  })
