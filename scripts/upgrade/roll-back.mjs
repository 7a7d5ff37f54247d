import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { listed, quoted, Refusal } from './refusal.mjs'
import { catchInterrupts, runLauncher } from './run-launcher.mjs'
import { dataPlaces, lockData } from './site-data.mjs'
import {
  discard,
  hasState,
  isUnfinished,
  readState,
  rollbackCommand,
  saveState,
  upgradeFolders,
} from './state.mjs'
import { putBackOldSource } from './swap-source.mjs'

/** @typedef {import('./state.mjs').State} State */
/** @typedef {{ isConfirmed: boolean, backsUp: boolean }} Options */

/**
 * Puts the old version back. If the new one never passed its check, nothing has traded on the data,
 * so that goes back too, exactly as it was. The caller holds the lock on it.
 * @param {string} site
 */
export async function undoUnfinished(site) {
  const { unfinished } = upgradeFolders(site)
  const { archive, wasFinished } = readState(unfinished)
  const stuck = (/** @type {string} */ what) =>
    new Refusal(
      `${what} The site will not start until you fix that and run:\n  ${rollbackCommand(site)}`,
    )

  if (archive && !wasFinished) {
    if (!(await runLauncher(site, ['upgrade:undo', unfinished])))
      throw stuck(`The data could not be put back from ${archive}, for the reason above.`)
    saveState(unfinished, { archive: undefined })
  }
  try {
    const kept = putBackOldSource(site)
    if (kept) console.log(`Files that were changed since the upgrade are now in ${kept}.`)
  } catch (error) {
    throw stuck(`The old source could not be put back: ${/** @type {Error} */ (error).message}.`)
  }
  discard(unfinished)
}

/** @type {(site: string, state: State) => void} */
function refuseOtherData(site, state) {
  if (!isDeepStrictEqual(dataPlaces(site), state.dataPlaces))
    throw new Refusal(
      `The upgrade was run on other data. Run this with the same settings:${listed(Object.entries(state.dataPlaces).map((each) => each.join('=')))}`,
    )
}

/**
 * The old version cannot read migrated data, so going back loses what has happened since.
 * @type {(site: string, archive: string, state: State, options: Options) => Promise<void>}
 */
async function prepareToLoseData(site, archive, { startedAt }, { isConfirmed, backsUp }) {
  if (!fs.existsSync(archive))
    throw new Refusal(`Going back needs the archive ${archive}. Put it there, and try again.`)
  if (!isConfirmed)
    throw new Refusal(
      `Going back restores the data from before the upgrade of ${startedAt.slice(0, 16).replace('T', ' ')} UTC. The site loses every booking, payment record and edit since then. Nothing has changed. To go ahead, run:\n  cd ${quoted(site)} && npm run rollback -- --yes`,
    )
  if (backsUp && !(await runLauncher(site, ['backup'])))
    throw new Refusal(
      "Today's data could not be backed up, so nothing has changed. To go back even so, add --without-backup.",
    )
}

/**
 * The old version restores by itself, so that it also runs whatever check it has after a restore.
 * @type {(site: string, archive: string) => Promise<void>}
 */
async function restore(site, archive) {
  const command = `cd ${quoted(site)} && npm run restore -- ${quoted(archive)} --overwrite`
  console.log(`\nThe old source is back. Restoring its data, with:\n  ${command}`)
  if (!(await runLauncher(site, ['restore', archive, '--overwrite'])))
    throw new Refusal(
      `The old version will not start until its data is restored. Fix what is reported above, and run:\n  ${command}`,
    )
}

/** @type {(site: string, options: Options) => Promise<void>} */
export async function rollBack(site, options) {
  const { unfinished, previous } = upgradeFolders(site)
  const last = isUnfinished(site) ? unfinished : previous
  if (!hasState(last)) throw new Refusal(`${site} has no upgrade to undo.`)
  refuseOtherData(site, readState(last))

  let unlock = await lockData(site)
  process.on('exit', () => unlock())
  const state = readState(last)
  const hasTraded = last === previous || state.wasFinished
  const archive = hasTraded && state.archive && path.resolve(site, state.archive)
  if (archive && last === previous) {
    // The backup and the restore take the lock themselves.
    unlock()
    await prepareToLoseData(site, archive, state, options)
    unlock = await lockData(site)
  }

  catchInterrupts()
  if (last === previous) {
    saveState(previous, { wasFinished: true })
    discard(unfinished)
    fs.renameSync(previous, unfinished)
  }
  await undoUnfinished(site)
  unlock()
  if (archive) await restore(site, archive)
  console.log(`\nThe site is back on its old version, ${state.version}, and "npm start" starts it.`)
}
