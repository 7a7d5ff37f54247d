import path from 'node:path'
import { tool, type Command, type Variables } from './children'
import { fromCondaForge } from './conda-forge'
import { fromDebian } from './debian'
import { LaunchError } from './errors'
import { findProgram } from './find-program'
import { installApart } from './install-apart'
import { CACHE_DIR } from './paths.mjs'

const WEBDRIVER_TOOLS = path.join(CACHE_DIR, 'browsers/tools')

async function needed(label: string, programs: string[], packages: string[]) {
  if (!findProgram(...programs)) await fromDebian(label, ...packages)
  const program = findProgram(...programs)
  if (program) return program
  throw new LaunchError(
    `These tests need ${programs[0]} on PATH. On Debian, install ${packages.join(' and ')}.`,
  )
}

async function geckodriver() {
  const name = 'geckodriver'
  const program =
    findProgram(name) ??
    (await fromCondaForge(CACHE_DIR, { name, label: name, program: name, version: '0.37' }))
  if (program) return program
  throw new LaunchError(
    'These tests need geckodriver on PATH, or micromamba or conda to get it from conda-forge.',
  )
}

/** Gets WebKit, Firefox and what drives them. Returns the settings that tell the tests where. */
export async function ensureOtherBrowsers(): Promise<Variables> {
  await needed('Xvfb', ['xvfb-run'], ['xvfb', 'xauth'])
  const programs = {
    WEBKIT_DRIVER: await needed('WebKit', ['WebKitWebDriver'], ['webkit2gtk-driver']),
    FIREFOX: await needed('Firefox', ['firefox-esr', 'firefox'], ['firefox-esr']),
    GECKODRIVER: await geckodriver(),
  }
  await installApart('Selenium', 'tests/browsers/tools', WEBDRIVER_TOOLS)
  return { ...programs, WEBDRIVER_TOOLS }
}

/** WebKit has no headless mode, so it gets a screen in memory. */
export const inOtherBrowsers = (args: string[]): Command => [
  'xvfb-run',
  '--auto-servernum',
  '--server-args=-screen 0 1600x1200x24',
  ...tool('vitest', 'run', '--config', 'tests/browsers/vitest.config.ts', ...args),
]
