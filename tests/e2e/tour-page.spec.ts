import type { Records } from './support/records'
import { expect, test } from './support/test'
import { button, link, PHONE, summary, tourCard, visit } from './support/visitor'

const year = new Date().getFullYear() + 2

async function openTour(records: Records) {
  const tour = await records.publishTour()
  const departure = await records.create('departures', {
    tour: tour.id,
    startDate: `${year}-11-12`,
    endDate: `${year}-11-17`,
    bookingDeadline: `${year}-10-12`,
    timeZone: 'Asia/Tbilisi',
    capacity: 8,
    priceCents: 145_000,
  })
  return { tour, departure }
}

test('the itinerary is open, in two parts, under a map whose words do not collide', async ({
  page,
}) => {
  await visit(page, '/stefano-tour')
  await expect(page.getByRole('heading', { name: /, days / })).toHaveText([
    'Georgia, days 1–5',
    'Armenia, days 6–10',
  ])
  await expect(page.locator('#day-6')).toContainText(/Alaverdi · Vanadzor.*Sadakhlo.*Overnight: /)
  const map = page.getByRole('img', { name: /^Map of the route.*Day 7: Sevan, Yerevan\./ })
  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 900 })
    const boxes = await map
      .locator('text:visible')
      .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().toJSON() as DOMRect))
    expect(boxes.length).toBeGreaterThan(15)
    const collisions = boxes.filter((a, index) =>
      boxes
        .slice(0, index)
        .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    )
    expect(collisions).toEqual([])
  }
})

test('dates, price, seats and the button stay in reach', async ({ page }) => {
  await visit(page, '/georgia-tour')
  await expect(summary(page)).toContainText(/November.*€1,450.*seats? left/)
  for (const size of [{ width: 1440, height: 900 }, PHONE]) {
    await page.setViewportSize(size)
    for (const top of [0, 2000]) {
      await page.evaluate((y) => scrollTo(0, y), top)
      await expect(summary(page)).toBeInViewport({ ratio: 0.99 })
    }
  }
})

test('the countdown ticks to midnight where the tour is, then shows zeros', async ({
  page,
  records,
}) => {
  const { tour } = await openTour(records)
  const deadline = Date.parse(`${year}-10-12T00:00:00+04:00`)
  const digits = page.getByRole('timer').locator('b')
  await page.clock.install({ time: deadline - 3 * 86_400_000 })
  await visit(page, `/${tour.slug}`)

  await page.clock.pauseAt(deadline - 86_401_000)
  await page.clock.runFor(1000)
  await expect(digits).toHaveText(['01', '00', '00', '00'])
  await page.clock.runFor(1000)
  await expect(digits).toHaveText(['00', '23', '59', '59'])
  await page.clock.fastForward(2 * 86_400_000)
  await expect(digits).toHaveText(['00', '00', '00', '00'])
})

test('pages that are already open learn that the tour has filled', async ({
  page,
  context,
  records,
}) => {
  const { tour, departure } = await openTour(records)
  const list = await context.newPage()
  await context.clock.install()
  for (const [tab, path] of [
    [list, '/tours'],
    [page, `/${tour.slug}`],
  ] as const) {
    await Promise.all([tab.waitForResponse('/api/availability'), visit(tab, path)])
  }
  await expect(summary(page)).toContainText('8 seats left')
  await expect(tourCard(list, tour.title)).not.toContainText('Booked')

  await records.update('departures', departure.id, { fullyBooked: true })
  // The first jump ends the moment in which a repeated request would be skipped.
  await context.clock.fastForward(5000)
  await context.clock.fastForward(60_000)

  await expect(summary(page)).toContainText('Fully booked')
  await expect(page.getByRole('heading', { name: 'Tour Fully Booked' })).toBeVisible()
  await expect(button(summary(page), 'Join Waiting List')).toBeVisible()
  await expect(button(page, 'Reserve Spot')).toHaveCount(0)
  await expect(link(page, 'Book Now')).toHaveCount(0)
  await expect(tourCard(list, tour.title)).toContainText('Booked')
})

test('seats come up to date even after a failed request', async ({ page, records }) => {
  const { tour, departure } = await openTour(records)
  await page.clock.install()
  await page.route('/api/availability', (route) => route.abort(), { times: 1 })
  await Promise.all([page.waitForEvent('requestfailed'), visit(page, `/${tour.slug}`)])
  await expect(summary(page)).toContainText('8 seats left')

  await records.update('departures', departure.id, { capacity: 3 })
  await page.clock.fastForward(60_000)
  await expect(summary(page)).toContainText('3 seats left')
})

test('a link to a chapter stays on it while the page is laid out, and so does a reload', async ({
  page,
}) => {
  await page.setViewportSize(PHONE)
  let deliver = () => {}
  const scripts = new Promise<void>((resolve) => (deliver = resolve))
  await page.route('/_next/static/**/*.js', (route) => scripts.then(() => route.continue()))
  const top = () => page.locator('#terms').evaluate((it) => it.getBoundingClientRect().top)
  const isSkipped = () =>
    page.locator('#day-4 h3').evaluate((it) => !it.checkVisibility({ contentVisibilityAuto: true }))

  await page.goto('/georgia-tour#terms', { waitUntil: 'commit' })
  await expect.poll(top).toBeCloseTo(92, -1)
  expect(await isSkipped()).toBe(true)
  deliver()
  await expect(page.locator('#in-steps')).toHaveCount(0)
  expect(await isSkipped()).toBe(false)
  expect(await top()).toBeCloseTo(92, -1)

  await page.evaluate(() => scrollBy(0, 300))
  await page.reload()
  await expect(page.locator('#in-steps')).toHaveCount(0)
  await expect.poll(top).toBeCloseTo(92 - 300, -1)
})
