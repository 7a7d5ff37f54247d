import { runChecks, type Check } from '../checks'
import { tool, type Variables } from '../children'
import { ensureChromium } from '../chromium'
import { cleanEnvironment } from '../environment'
import { LaunchError } from '../errors'
import { ensureOtherBrowsers, inOtherBrowsers } from '../other-browsers'
import { startTestDatabase, startTestServices, startTestSite } from '../test-site'

const lint: Check[] = [
  { name: 'ESLint', command: tool('eslint', '--max-warnings', '0', '.') },
  { name: 'Prettier', command: tool('prettier', '--check', '.') },
  { name: 'TypeScript', command: tool('tsc') },
]

const vitest = (name: string, args: string[], site?: Variables): Check => ({
  name,
  command: tool('vitest', 'run', ...args),
  site,
})

const unit = (args: string[]) => vitest('Unit tests', ['--project', 'unit', ...args])

const browser = (args: string[], site: Variables): Check => ({
  name: 'Browser tests',
  command: tool('playwright', 'test', ...args),
  site,
})

const drill: Check = {
  name: 'Fault drill',
  command: [process.execPath, 'scripts/run.mjs', 'drill', '--short'],
}

/** Checks that share the test site run one after another. The others run in parallel with them. */
async function everything() {
  const [site] = await Promise.all([startTestSite(), ensureChromium()])
  // Some tests make the site's mail server refuse all mail, and some lock its database to copy it.
  const apart = { ...site, ...(await startTestServices()), DATABASE_URL: await startTestDatabase() }
  await runChecks({
    checks: [vitest('Integration tests', ['--project', 'integration'], site), browser([], site)],
    beside: [...lint, unit([]), vitest('In-process tests', ['--project', 'shop*'], apart), drill],
  })
  console.log('\nAll checks passed.')
}

const only = (...checks: Check[]) => runChecks({ checks })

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
      return only(...lint)
    case 'unit':
      return only(unit(args))
    case 'vitest':
      return only(vitest('Vitest', args, await startTestSite()))
    case 'e2e':
      await ensureChromium()
      return only(browser(args, await startTestSite()))
    case 'browsers': {
      const programs = await ensureOtherBrowsers()
      const site = { ...(await startTestSite()), ...programs }
      return only({ name: 'WebKit and Firefox', command: inOtherBrowsers(args), site })
    }
    case 'site':
      return keepSiteUp()
    default:
      throw new LaunchError(
        `"${part}" is not a group of tests. Use lint, unit, vitest, e2e, browsers or site.`,
      )
  }
}
