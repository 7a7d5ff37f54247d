// Only the files of the two versions move. Settings, data and the owner's files stay where they are.
import fs from 'node:fs'
import path from 'node:path'
import { copyPackageTo, hashOf, LAUNCHER, launcherLast, RECORD, statOf } from './source-files.mjs'
import { readState, saveState, upgradeFolders } from './state.mjs'

/** What belongs to one version, but is not its source. */
export const MADE_FROM_SOURCE = ['node_modules', '.next', RECORD]

/** @type {(from: string, to: string) => void} */
function move(from, to) {
  fs.mkdirSync(path.dirname(to), { recursive: true })
  fs.renameSync(from, to)
}

/** @type {(site: string, name: string) => void} */
function removeEmptyFolders(site, name) {
  try {
    for (let folder = name; (folder = path.dirname(folder)) !== '.';)
      fs.rmdirSync(path.join(site, folder))
  } catch {
    // The folder still holds something.
  }
}

/** A new folder for files of the owner's that had to make way. No command deletes it. */
export const folderToKeep = (/** @type {string} */ site) =>
  path.join(upgradeFolders(site).kept, new Date().toISOString().replaceAll(':', ''))

/** @type {(site: string, source: import('./source-files.mjs').Source) => void} */
export function putInNewSource(site, source) {
  const { unfinished } = upgradeFolders(site)
  for (const name of launcherLast(readState(unfinished).setAside).reverse()) {
    move(path.join(site, name), path.join(unfinished, 'site', name))
    removeEmptyFolders(site, name)
  }
  saveState(unfinished, { placed: source.files })
  copyPackageTo(site, source)
}

/**
 * Undoes `putInNewSource` from any point, and can itself be interrupted and repeated. Returns the
 * folder with the files that the owner has changed or put in the way since, if there are any.
 * @param {string} site
 */
export function putBackOldSource(site) {
  const { unfinished } = upgradeFolders(site)
  const { placed, setAside } = readState(unfinished)
  const kept = folderToKeep(site)
  const keep = (/** @type {string} */ name) => move(path.join(site, name), path.join(kept, name))

  if (placed) {
    for (const name of new Set([LAUNCHER, ...Object.keys(placed)])) {
      const file = path.join(site, name)
      if (hashOf(file) === placed[name]) fs.rmSync(file)
      else if (statOf(file)) keep(name)
      removeEmptyFolders(site, name)
    }
    for (const name of MADE_FROM_SOURCE)
      fs.rmSync(path.join(site, name), { recursive: true, force: true, maxRetries: 5 })
    saveState(unfinished, { placed: undefined })
  }
  for (const name of launcherLast(setAside)) {
    const old = path.join(unfinished, 'site', name)
    if (!statOf(old)) continue
    if (statOf(path.join(site, name))) keep(name)
    move(old, path.join(site, name))
  }
  return fs.existsSync(kept) ? kept : undefined
}
