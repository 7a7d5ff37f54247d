import { untilKept } from './support/caches'
import { test } from './support/relay'
import { expect } from './support/test'
import { sitemapPaths, visit } from './support/visitor'

const SCRIPT_BUDGET = 150_000
// Not in the sitemap, and never kept for reading offline.
const PRIVATE = ['/checkout', '/booking-confirmation']

test('a first visit to any page is one document and at most 150 kB of script', async ({
  browser,
  relay,
  request,
}) => {
  test.slow()
  const weights: string[] = []
  for (const path of [...(await sitemapPaths(request)), '/thank-you', ...PRIVATE]) {
    const context = await browser.newContext()
    const page = await context.newPage()
    relay.exchanges.length = 0
    await visit(page, relay.url + path)
    await (PRIVATE.includes(path) ? page.waitForLoadState('networkidle') : untilKept(page))
    await context.close()

    // By path as well as by type, because a "not modified" answer has no type.
    const documents = relay.exchanges.filter((it) => it.path === path || it.type.includes('html'))
    expect
      .soft(
        documents.map((it) => it.path),
        `documents for ${path}`,
      )
      .toEqual([path])

    const scripts = relay.exchanges.filter(({ type }) => type.includes('javascript'))
    const bytes = scripts.reduce((sum, script) => sum + script.bytes, 0)
    expect(scripts).not.toEqual([])
    expect.soft(bytes, `script on ${path}`).toBeLessThanOrEqual(SCRIPT_BUDGET)
    weights.push(`${path} ${(bytes / 1000).toFixed(1)} kB`)
  }
  console.log(`Compressed script: ${weights.join(', ')}`)
})

test('the home page weighs at most 300 kB on a phone', async ({ browser, relay }) => {
  const phone = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 }
  const page = await browser.newPage(phone)
  await visit(page, `${relay.url}/`)
  await untilKept(page)
  await page.close()
  expect(relay.exchanges.filter(({ type }) => type === 'image/webp').length).toBeGreaterThan(1)
  expect(relay.exchanges.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(300_000)
})
