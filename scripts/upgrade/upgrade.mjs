import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { ROOT } from '../launcher/paths.mjs'
import { isOlder, ownersChanges } from './compare-source.mjs'
import { listed, quoted, Refusal } from './refusal.mjs'
import { undoUnfinished } from './roll-back.mjs'
import { catchInterrupts, runLauncher } from './run-launcher.mjs'
import { dataPlaces, lockData, refuseMissingData } from './site-data.mjs'
import { isSite, packageSource, RECORD, siteSource, statOf } from './source-files.mjs'
import { discard, refuseUnfinished, rollbackCommand, saveState, upgradeFolders } from './state.mjs'
import { folderToKeep, MADE_FROM_SOURCE, putInNewSource } from './swap-source.mjs'

/** @typedef {import('./source-files.mjs').Source} Source */
/** @typedef {import('./compare-source.mjs').Change} Change */

const FIRST_RELEASE = '894761df0e55fc82f9845d20cc323d466b7b5d8e'

/**
 * An owner may keep their site in a repository of their own. That has a record of its source, or,
 * if it is from the first release, neither this command nor our history.
 * @param {string} site
 */
function isClone(site) {
  const has = (/** @type {string} */ name) => fs.existsSync(path.join(site, name))
  if (!has('.git') || has(RECORD)) return false
  return (
    has('scripts/upgrade') ||
    has('.git/shallow') ||
    spawnSync('git', ['cat-file', '-e', FIRST_RELEASE], { cwd: site }).status === 0
  )
}

/** @param {string} site */
function refuseFolder(site) {
  refuseUnfinished(site)
  if (!isSite(site))
    throw new Refusal(`${site} is not a site. Name the folder in which you run "npm start".`)
  if (isClone(site))
    throw new Refusal(`${site} is a Git clone. Stop it, then run "git pull" and "npm start" there.`)
  if (`${fs.realpathSync(ROOT)}/`.startsWith(`${fs.realpathSync(site)}/`))
    throw new Refusal(
      `This command is inside ${site}, which it would replace. Install the new version in another folder, and run it from there.`,
    )
}

const CHANGES = {
  changed: 'changed',
  deleted: 'deleted',
  added: 'yours, and the new version needs its name',
}

/** @param {Change[]} changes */
const refusalOf = (changes) =>
  new Refusal(
    `The upgrade would undo your changes to the source, so nothing was done:${listed(changes.map(({ name, change }) => `${name} (${CHANGES[change]})`))}
Undo them yourself, or add --replace-changed: that keeps a copy of your files, to make the changes again from.`,
  )

/** @type {(site: string, changes: Change[]) => string | undefined} */
function keepCopies(site, changes) {
  const names = changes.filter(({ change }) => change !== 'deleted').map(({ name }) => name)
  if (!names.length) return undefined
  const kept = folderToKeep(site)
  for (const name of names)
    fs.cpSync(path.join(site, name), path.join(kept, name), { recursive: true })
  return kept
}

/**
 * Every path of either version that the site has. A folder moves whole only if it is the owner's.
 * @type {(site: string, old: Source, next: Source, changes: Change[]) => string[]}
 */
function pathsToSetAside(site, old, next, changes) {
  const files = Object.keys({ ...old.files, ...next.files }).filter((name) =>
    statOf(path.join(site, name))?.isFile(),
  )
  const others = [...changes.map(({ name }) => name), ...MADE_FROM_SOURCE]
  return [...new Set([...files, ...others.filter((name) => statOf(path.join(site, name)))])]
}

/**
 * Says whether the new version is in place and has passed its check.
 * @type {(site: string, next: Source, interrupted: AbortSignal) => Promise<boolean>}
 */
async function tryNewVersion(site, next, interrupted) {
  try {
    putInNewSource(site, next)
    const { unfinished } = upgradeFolders(site)
    const passed = await runLauncher(site, ['upgrade:data', unfinished], interrupted)
    return passed && !interrupted.aborted
  } catch (error) {
    console.error(/** @type {Error} */ (error).message)
    return false
  }
}

/** @type {(site: string, options: { replacesChanged: boolean }) => Promise<void>} */
export async function upgrade(site, { replacesChanged }) {
  refuseFolder(site)
  const [old, next] = [siteSource(site), packageSource()]
  if (isOlder(next, old))
    throw new Refusal(
      `The site is newer than this package, and its data cannot be migrated backwards. To undo its last upgrade:\n  ${rollbackCommand(site)}`,
    )
  if (isDeepStrictEqual(old, next)) return console.log('The site already has this version.')
  const changes = ownersChanges(site, old, next)
  if (changes.length && !replacesChanged) throw refusalOf(changes)
  refuseMissingData(site)
  process.on('exit', await lockData(site))
  // Another upgrade may have run while this one waited for the lock.
  refuseUnfinished(site)
  if (!isDeepStrictEqual(old, siteSource(site))) throw new Refusal('The site was just upgraded.')

  const places = dataPlaces(site)
  console.log(`Upgrading ${site}, with its data at:${listed(Object.entries(places).map((each) => each.join('=')))}
After a failure or Ctrl-C, the old version is put back. If this is cut off without a word, run:
  ${rollbackCommand(site)}\n`)
  const interrupted = catchInterrupts()
  const { all, unfinished, previous } = upgradeFolders(site)
  discard(unfinished)
  fs.mkdirSync(unfinished, { recursive: true })
  fs.writeFileSync(path.join(all, '.gitignore'), '*\n')
  const kept = keepCopies(site, changes)
  saveState(unfinished, {
    startedAt: new Date().toISOString(),
    version: old.version,
    dataPlaces: places,
    setAside: pathsToSetAside(site, old, next, changes),
  })

  if (!(await tryNewVersion(site, next, interrupted))) {
    console.error('\nThe upgrade did not finish. Putting the old version back...')
    await undoUnfinished(site)
    throw new Refusal('The site is as it was before the upgrade, and "npm start" starts it.')
  }
  discard(previous)
  fs.renameSync(unfinished, previous)
  console.log(`
The upgrade has passed its check. Read the upgrade steps in ${path.join(site, 'CHANGELOG.md')}.${kept ? `\nYour own versions of the replaced files are in ${kept}.` : ''}

  Start the site:         cd ${quoted(site)} && npm start
  Go back to the old one: cd ${quoted(site)} && npm run rollback`)
}
