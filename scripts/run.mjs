// Every npm script starts here. This runs before any package is installed, so it and its static
// imports may use only Node's built-in modules.
import { installPackages } from './launcher/install.mjs'
import { ROOT } from './launcher/paths.mjs'

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Node 20.19 or later is needed, and this is ${process.version}.`)
  process.exit(1)
}

const [command = '', ...args] = process.argv.slice(2)
process.chdir(ROOT)

// A server that is already built, such as the Docker image, does not need the development packages.
await installPackages({
  dev: !['start', 'seed', 'reset-password', 'backup', 'restore'].includes(command),
})

const { register } = await import('tsx/esm/api')
register()
const { main } = await import('./launcher/main.js')
await main(command, args)
