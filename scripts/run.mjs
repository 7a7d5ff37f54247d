// Every npm script starts here. This runs before any package is installed, so it and its static
// imports may use only Node's built-in modules.
import { installPackages } from './launcher/install.mjs'
import { ROOT } from './launcher/paths.mjs'
import { isUnfinished } from './upgrade/state.mjs'

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Node 20.19 or later is needed, and this is ${process.version}.`)
  process.exit(1)
}

const [command = '', ...args] = process.argv.slice(2)
process.chdir(ROOT)

// The data may be half migrated, or about to be thrown away.
if (isUnfinished(ROOT) && !command.startsWith('upgrade:')) {
  console.error(
    'An upgrade of this site has not finished. If it is no longer running, go back to the old version with "npm run rollback".',
  )
  process.exit(1)
}

await installPackages()

const { importTypeScript } = await import('./launcher/import-typescript.mjs')
const { main } = await importTypeScript('scripts/launcher/main.ts')
await main(command, args)
