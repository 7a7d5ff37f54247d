#!/usr/bin/env node
// `npx concrete-trails DIR` copies the package into the user's folder and starts the site there.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from './launcher/paths.mjs'

const USAGE = 'Usage: npx concrete-trails DIR'
const LAUNCHER = 'scripts/run.mjs'

/**
 * Files that a Git checkout has and the package does not. They are skipped when this runs from a
 * checkout.
 */
const LEFT_OUT =
  /^(node_modules|\.git|\.next|\.data|\.cache|\.env(?!\.example).*|\.npmignore|backups|test-results|playwright-report|next-env\.d\.ts|media\/(?!\.gitkeep).+|.*\.(tsbuildinfo|tgz))$/

/** @returns {never} */
function fail(/** @type {string} */ message) {
  console.error(message)
  process.exit(1)
}

function copyPackageTo(/** @type {string} */ folder) {
  const filter = (/** @type {string} */ file) =>
    !LEFT_OUT.test(path.relative(ROOT, file)) && file !== path.join(ROOT, LAUNCHER)
  fs.cpSync(ROOT, folder, { recursive: true, filter })
  // npm leaves these two files out of every package, so they are shipped without the leading dot.
  for (const name of ['gitignore', 'npmrc'])
    fs.copyFileSync(path.join(ROOT, 'scripts/dotfiles', name), path.join(folder, `.${name}`))
  // The launcher is copied last, so that an interrupted copy is never mistaken for a complete site.
  fs.copyFileSync(path.join(ROOT, LAUNCHER), path.join(folder, LAUNCHER))
}

const [typed, ...more] = process.argv.slice(2)
if (typed === '--help' || typed === '-h') {
  console.log(
    `${USAGE}\nCreates a site of your own in DIR, and starts it. Later, run "npm start" there.`,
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
    copyPackageTo(folder)
  }
} catch (error) {
  fail(`The site cannot be created in ${folder}: ${/** @type {Error} */ (error).message}`)
}
console.log(`Your site is in ${folder}. Next time, run "npm start" there.`)

// These variables describe the project that npx ran in. npm would install the site's packages
// there.
for (const name of ['npm_config_local_prefix', 'npm_package_json']) process.env[name] = ''
process.argv.splice(2, Infinity, 'start')
await import(pathToFileURL(path.join(folder, LAUNCHER)).href)
