#!/usr/bin/env node
// `npx concrete-trails DIR`: copies the package into a folder of one's own, and starts the site there.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from './launcher/paths.mjs'

const USAGE = 'Usage: npx concrete-trails DIR'
const LAUNCHER = 'scripts/run.mjs'

/** What a checkout has beyond the package, should this be run from one. */
const LEFT_OUT =
  /^(node_modules|\.git|\.next|\.data|\.cache|\.env(?!\.example).*|\.npmignore|backups|test-results|playwright-report|next-env\.d\.ts|media\/(?!\.gitkeep).+|.*\.(tsbuildinfo|tgz))$/

/** @returns {never} */
function fail(/** @type {string} */ message) {
  console.error(message)
  process.exit(1)
}

function layOut(/** @type {string} */ folder) {
  const filter = (/** @type {string} */ file) =>
    !LEFT_OUT.test(path.relative(ROOT, file)) && file !== path.join(ROOT, LAUNCHER)
  fs.cpSync(ROOT, folder, { recursive: true, filter })
  // npm leaves these two out of every package, so they travel under other names.
  for (const name of ['gitignore', 'npmrc'])
    fs.copyFileSync(path.join(ROOT, 'scripts/dotfiles', name), path.join(folder, `.${name}`))
  // Last, so that a copy that was cut short is never taken for a site.
  fs.copyFileSync(path.join(ROOT, LAUNCHER), path.join(folder, LAUNCHER))
}

const [typed, ...more] = process.argv.slice(2)
if (typed === '--help' || typed === '-h') {
  console.log(
    `${USAGE}\nLays out a site of your own in DIR, and starts it. Later, run "npm start" there.`,
  )
  process.exit(0)
}
if (!typed || typed.startsWith('-') || more.length) fail(USAGE)

const folder = path.resolve(typed)
const isSite = ['npm-shrinkwrap.json', 'payload.config.ts', LAUNCHER].every((file) =>
  fs.existsSync(path.join(folder, file)),
)
try {
  if (!isSite) {
    fs.mkdirSync(folder, { recursive: true })
    if (fs.readdirSync(folder).some((name) => name !== '.git' && name !== '.env'))
      fail(`${folder} is not empty. Choose a new folder.`)
    layOut(folder)
  }
} catch (error) {
  fail(`The site cannot be laid out in ${folder}: ${/** @type {Error} */ (error).message}`)
}
console.log(`Your site is in ${folder}. Next time, run "npm start" there.`)

// These describe the project that npx ran in, and would send the site's own install there.
for (const name of ['npm_config_local_prefix', 'npm_package_json']) process.env[name] = ''
process.argv.splice(2, Infinity, 'start')
await import(pathToFileURL(path.join(folder, LAUNCHER)).href)
