import { expect, type Page } from '@playwright/test'
import { keptPaths, untilKept } from './support/caches'
import { banner, test } from './support/counting'
import {
  button,
  expectAccessible,
  link,
  mainMenu,
  PHONE,
  summary,
  visit,
  watchForErrors,
} from './support/visitor'

const NOTHING = { cookies: [], local: [], session: [], databases: [] }

const onDevice = async (page: Page) => ({
  cookies: (await page.context().cookies()).map(({ name }) => name),
  ...(await page.evaluate(async () => ({
    local: Object.keys(localStorage).sort(),
    session: Object.keys(sessionStorage),
    databases: await indexedDB.databases(),
  }))),
})

const toldGoogle = (page: Page) =>
  page.evaluate(() => JSON.stringify(Reflect.get(window, 'dataLayer')))

test('before consent, only pages are kept on the device and no third party is contacted', async ({
  newcomer,
}) => {
  const { page, elsewhere, reports } = await newcomer()
  const errors = watchForErrors(page)
  await page.clock.install()
  await visit(page, '/georgia-tour?utm_source=ads&gclid=secret&email=secret')
  await untilKept(page)
  await link(mainMenu(page), 'About').click()
  await expect.poll(() => reports.at(-1)?.currentPage).toBe('/about')
  const sent = reports.length
  await page.clock.fastForward(15_000)
  await expect.poll(() => reports.length).toBeGreaterThan(sent)
  expect(reports.at(-1)?.timeOnSite).toBeGreaterThanOrEqual(15)

  expect(await onDevice(page)).toEqual(NOTHING)
  expect((await keptPaths(page)).filter((path) => path.startsWith('/api'))).toEqual([])
  expect(elsewhere).toEqual([])
  expect(JSON.stringify(reports)).not.toMatch(/secret|userAgent|screenResolution/)
  await expectAccessible(page, 'a page with the banner')

  await button(banner(page), 'Accept').click()
  await expect.poll(() => elsewhere).toEqual(['https://www.googletagmanager.com/gtag/js?id=G-TEST'])
  expect(await onDevice(page)).toEqual({
    ...NOTHING,
    cookies: ['visit'],
    local: ['consent', 'visit'],
  })
  expect(await toldGoogle(page)).toContain('"page_path":"/about"')
  expect(await toldGoogle(page)).not.toContain('secret')
  const { sessionId } = reports[0] ?? {}
  expect(reports.at(-1)).toMatchObject({ sessionId, pageViews: 2, clickIds: { gclid: 'secret' } })

  // A private page reports nothing but the withdrawal.
  await visit(page, '/booking?token=private')
  await button(page, 'Privacy choices').click()
  await expect(button(banner(page), 'Decline')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect.poll(() => reports.at(-1)).toMatchObject({ sessionId, consent: false })
  expect(JSON.stringify(reports)).not.toMatch(/booking|private/)
  expect(await onDevice(page)).toEqual({ ...NOTHING, local: ['consent'] })

  await visit(page, '/about')
  await expect.poll(() => reports.at(-1)?.sessionId).not.toBe(sessionId)
  await expect(banner(page)).toBeHidden()
  expect(elsewhere).toHaveLength(1)
  expect(errors.filter((error) => !error.includes('/api/booking'))).toEqual([])
})

test('Global Privacy Control is an answer, so nothing is asked or stored', async ({ newcomer }) => {
  const { page, reports } = await newcomer()
  // Newer browsers have this property, and it is read-only.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'globalPrivacyControl', { value: true }),
  )
  await visit(page, '/faq')
  await expect.poll(() => reports).toMatchObject([{ consent: false, pageViews: 1 }])
  await expect(banner(page)).toBeHidden()
  await button(page, 'Privacy choices').click()
  await expect(banner(page).getByRole('button')).toHaveText(['Close'])
  expect(await onDevice(page)).toEqual(NOTHING)
})

test('on a phone the banner leaves a tour’s price and button in reach', async ({ newcomer }) => {
  const { page } = await newcomer({ viewport: PHONE })
  await visit(page, '/georgia-tour')
  const [decline, accept] = await Promise.all(
    ['Decline', 'Accept'].map((name) => button(banner(page), name).boundingBox()),
  )
  expect(decline).toMatchObject({ y: accept?.y, height: accept?.height })
  expect(decline?.width).toBeCloseTo(accept?.width ?? 0, 0)
  const [bar, asking] = [await summary(page).boundingBox(), await banner(page).boundingBox()]
  expect(bar && bar.y + bar.height).toBeLessThanOrEqual(asking?.y ?? 0)
  await expect(summary(page)).toBeInViewport({ ratio: 1 })
  await expectAccessible(page, 'the banner on a phone')
})

for (const [width, height] of [
  [1440, 900],
  [1280, 720],
  [390, 844],
])
  test(`at ${width} by ${height} the banner leaves the home page’s button clear`, async ({
    newcomer,
  }) => {
    const { page } = await newcomer()
    await page.setViewportSize({ width, height })
    await visit(page, '/')
    const main = await link(page, 'Explore Our Tours').first().boundingBox()
    expect(main.y + main.height).toBeLessThan((await banner(page).boundingBox()).y)
  })
