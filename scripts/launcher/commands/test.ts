import { type Command, succeeds, tool, type Variables } from '../children'
import { ensureChromium } from '../chromium'
import { cleanEnvironment } from '../environment'
import { LaunchError } from '../errors'
import { startTestSite } from '../test-site'

async function check(name: string, command: Command, variables: Variables = cleanEnvironment()) {
  console.log(`\n== ${name}`)
  const began = Date.now()
  if (!(await succeeds(command, variables))) throw new LaunchError(`${name} failed.`)
  console.log(`== ${name} passed in ${Math.round((Date.now() - began) / 1000)} s`)
}

async function lint() {
  await check('ESLint', tool('eslint', '--max-warnings', '0', '.'))
  await check('Prettier', tool('prettier', '--check', '.'))
  await check('TypeScript', tool('tsc'))
}

const vitest = (name: string, args: string[], site?: Variables) =>
  check(name, tool('vitest', 'run', ...args), site)

const unit = (args: string[]) => vitest('Unit tests', ['--project', 'unit', ...args])

const browser = (args: string[], site: Variables) =>
  check('Browser tests', tool('playwright', 'test', ...args), site)

async function everything() {
  await lint()
  await unit([])
  await ensureChromium()
  const site = await startTestSite()
  await vitest('Integration tests', ['--project', 'integration'], site)
  await browser([], site)
  await check('Fault drill', [process.execPath, 'scripts/run.mjs', 'drill', '--short'])
  console.log('\nAll checks passed.')
}

async function keepSiteUp() {
  const site = await startTestSite()
  const clean = cleanEnvironment()
  console.log('\nPaste this into another shell, then run vitest or playwright there:\n')
  for (const [name, value] of Object.entries(site)) {
    if (value && value !== clean[name]) {
      console.log(`export ${name}='${value.replaceAll("'", `'\\''`)}'`)
    }
  }
  console.log('\nPress Ctrl-C to stop the site and delete its data.')
  await new Promise(() => {})
}

export async function test([part, ...args]: string[]) {
  switch (part) {
    case undefined:
      return everything()
    case 'lint':
      return lint()
    case 'unit':
      return unit(args)
    case 'vitest':
      return vitest('Vitest', args, await startTestSite())
    case 'e2e':
      await ensureChromium()
      return browser(args, await startTestSite())
    case 'site':
      return keepSiteUp()
    default:
      throw new LaunchError(
        `"${part}" is no part of the tests. Use lint, unit, vitest, e2e or site.`,
      )
  }
}
