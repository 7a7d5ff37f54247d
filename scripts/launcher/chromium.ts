import path from 'node:path'
import { succeeds, tool, type Variables } from './children'
import { fromDebian } from './debian'
import { LaunchError } from './errors'
import { findProgram } from './find-program'
import { CACHE_DIR } from './paths.mjs'

/** Chromium without its windows and toolbars, which it would otherwise start for each test. */
const SHELL = 'chromium-headless-shell'

async function fromPlaywright(variables: Variables) {
  console.log("Getting Playwright's Chromium...")
  // The download includes no system libraries, so a screenshot checks that the browser really runs.
  return (
    (await succeeds(tool('playwright', 'install', '--only-shell', 'chromium'), variables)) &&
    succeeds(tool('playwright', 'screenshot', 'about:blank', `${CACHE_DIR}/blank.png`), variables)
  )
}

export const PLAYWRIGHT_BROWSERS_PATH =
  process.env.PLAYWRIGHT_BROWSERS_PATH ?? path.join(CACHE_DIR, 'playwright')

export const chromiumOnPath = () =>
  findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')

/** Without one, Playwright takes its own download. */
export const testBrowser = () => findProgram(SHELL) ?? chromiumOnPath()

export async function ensureChromium() {
  if (testBrowser()) return
  if (await fromPlaywright({ ...process.env, PLAYWRIGHT_BROWSERS_PATH })) return
  if (await fromDebian('Chromium', SHELL)) return
  throw new LaunchError('The browser tests need Chromium. Install it on PATH as chromium.')
}
