// An upgrade writes down each step before it takes it, so that it can be undone from any point.
import fs from 'node:fs'
import path from 'node:path'
import { quoted, Refusal } from './refusal.mjs'

/**
 * @typedef {object} State
 * @property {string} startedAt
 * @property {string} version The version to go back to.
 * @property {Record<string, string>} dataPlaces The settings that say which data was upgraded.
 * @property {string[]} setAside The paths that are moved out of the site.
 * @property {Record<string, string>} [placed] The new files, from when the first may be in the site.
 * @property {string} [archive] The data from before the migrations, from when the first may have run.
 * @property {boolean} [wasFinished] A finished upgrade is being undone, so the data may have traded.
 */

/** Each of the two upgrades has a `state.json`, and the old version in `site/`. */
export function upgradeFolders(/** @type {string} */ site) {
  const all = path.join(site, '.upgrade')
  return {
    all,
    unfinished: path.join(all, 'unfinished'),
    previous: path.join(all, 'previous'),
    kept: path.join(all, 'kept'),
  }
}

const stateFile = (/** @type {string} */ folder) => path.join(folder, 'state.json')

export const hasState = (/** @type {string} */ folder) => fs.existsSync(stateFile(folder))

/** @type {(folder: string) => State} */
export const readState = (folder) => JSON.parse(fs.readFileSync(stateFile(folder), 'utf8'))

/** @type {(folder: string, changes: Partial<State>) => void} */
export function saveState(folder, changes) {
  const state = { ...(hasState(folder) && readState(folder)), ...changes }
  const draft = `${stateFile(folder)}.draft`
  fs.writeFileSync(draft, JSON.stringify(state), { flush: true })
  fs.renameSync(draft, stateFile(folder))
}

/** The state goes first, so that a folder that is half deleted is never taken for an upgrade. */
export function discard(/** @type {string} */ folder) {
  fs.rmSync(stateFile(folder), { force: true })
  fs.rmSync(folder, { recursive: true, force: true })
}

export const isUnfinished = (/** @type {string} */ site) =>
  hasState(upgradeFolders(site).unfinished)

export const rollbackCommand = (/** @type {string} */ site) =>
  `npx concrete-trails rollback ${quoted(site)}`

export function refuseUnfinished(/** @type {string} */ site) {
  if (isUnfinished(site))
    throw new Refusal(
      `An upgrade of this site has not finished. If it is no longer running, go back to the old version with:\n  ${rollbackCommand(site)}`,
    )
}
