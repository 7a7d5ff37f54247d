#!/usr/bin/env node
// The package's command. It is installed without any other package, so it and its imports may use
// only Node's built-in modules.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { Refusal } from './upgrade/refusal.mjs'
import { rollBack } from './upgrade/roll-back.mjs'
import { copyPackageTo, isSite, LAUNCHER } from './upgrade/source-files.mjs'
import { refuseUnfinished } from './upgrade/state.mjs'
import { upgrade } from './upgrade/upgrade.mjs'

const USAGE = `Usage:
  npx concrete-trails DIR
      Creates a site of your own in DIR, and starts it. Later, run "npm start" there.
  npx concrete-trails upgrade DIR [--replace-changed]
      Backs up the stopped site in DIR, and brings it to this version.
  npx concrete-trails rollback DIR [--yes] [--without-backup]
      Goes back to the version from before the last upgrade.`

/** @param {string} folder */
async function create(folder) {
  refuseUnfinished(folder)
  if (!isSite(folder)) {
    try {
      fs.mkdirSync(folder, { recursive: true })
      if (fs.readdirSync(folder).some((name) => name !== '.git' && name !== '.env'))
        throw new Refusal(`${folder} is not empty. Choose a new folder.`)
      copyPackageTo(folder)
    } catch (error) {
      if (error instanceof Refusal) throw error
      const { message } = /** @type {Error} */ (error)
      throw new Refusal(`The site cannot be created in ${folder}: ${message}`)
    }
  }
  console.log(`Your site is in ${folder}. Next time, run "npm start" there.`)
  process.argv.splice(2, Infinity, 'start')
  await import(pathToFileURL(path.join(folder, LAUNCHER)).href)
}

/**
 * Reads one folder and the given flags.
 * @param {string[]} args
 * @param {string[]} flags
 */
function read(args, ...flags) {
  const { values, positionals } = parseArgs({ args, strict: false })
  const [typed, ...more] = positionals
  const isKnown = Object.entries(values).every(
    ([flag, value]) => flags.includes(flag) && value === true,
  )
  if (!typed || more.length || !isKnown) throw new Refusal(USAGE)
  return { folder: path.resolve(typed), has: (/** @type {string} */ flag) => flag in values }
}

/** @param {string[]} args */
function main(args) {
  if (args.includes('--help') || args.includes('-h')) return console.log(USAGE)
  if (args[0] === 'upgrade') {
    const { folder, has } = read(args.slice(1), 'replace-changed')
    return upgrade(folder, { replacesChanged: has('replace-changed') })
  }
  if (args[0] === 'rollback') {
    const { folder, has } = read(args.slice(1), 'yes', 'without-backup')
    return rollBack(folder, { isConfirmed: has('yes'), backsUp: !has('without-backup') })
  }
  return create(read(args).folder)
}

// These variables describe the project that npx ran in. npm would install the site's packages
// there.
for (const name of ['npm_config_local_prefix', 'npm_package_json']) process.env[name] = ''
try {
  await main(process.argv.slice(2))
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error)
  process.exit(1)
}
