import { test as base, type BrowserContextOptions, type Page } from '@playwright/test'
import { uniqueAddress } from '../../support/api'
import { site } from '../../support/site'
import { CHROME } from '../../support/user-agents'

export const banner = (page: Page) => page.getByRole('region', { name: 'Privacy choices' })

type Newcomer = { page: Page; elsewhere: string[]; reports: Record<string, unknown>[] }

/**
 * A browser that has never been here and is no bot. What it asks of another site is noted in
 * `elsewhere`, and answered here with an empty script.
 */
export const test = base.extend<{
  newcomer: (options?: BrowserContextOptions) => Promise<Newcomer>
}>({
  // For the whole browser: a context's own user agent no longer holds when a page sends its last beacon.
  launchOptions: ({ launchOptions }, provide) =>
    provide({ ...launchOptions, args: [...launchOptions.args, `--user-agent=${CHROME}`] }),

  newcomer: async ({ browser }, provide) => {
    const pages: Page[] = []
    await provide(async (options) => {
      const context = await browser.newContext({
        storageState: { cookies: [], origins: [] },
        extraHTTPHeaders: { 'X-Forwarded-For': uniqueAddress() },
        ...options,
      })
      const seen: Newcomer = { page: await context.newPage(), elsewhere: [], reports: [] }
      await context.route(
        ({ origin }) => origin !== site.url,
        (route) => {
          seen.elsewhere.push(route.request().url())
          return route.fulfill({ contentType: 'text/javascript', body: '' })
        },
      )
      context.on('request', (request) => {
        if (request.url().endsWith('/api/analytics/track'))
          seen.reports.push(JSON.parse(request.postData() ?? '{}'))
      })
      pages.push(seen.page)
      return seen
    })
    for (const page of pages) await page.context().close()
  },
})
