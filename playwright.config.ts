import { defineConfig } from '@playwright/test'
import { PLAYWRIGHT_BROWSERS_PATH, testBrowser } from './scripts/launcher/chromium'
import { site } from './tests/support/site'

// The workers, which launch the browser, inherit this.
process.env.PLAYWRIGHT_BROWSERS_PATH = PLAYWRIGHT_BROWSERS_PATH

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // The tests share one site and its database.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL: site.url,
    // Without these, one stuck step of a slow test takes its whole three minutes.
    actionTimeout: 30_000,
    navigationTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: testBrowser(),
      // A page lives for seconds here, so optimising its scripts costs more time than it saves.
      args: ['--js-flags=--no-opt --no-maglev'],
    },
  },
})
