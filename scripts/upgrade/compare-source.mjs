import path from 'node:path'
import { hashOf, statOf } from './source-files.mjs'

/** @typedef {import('./source-files.mjs').Source} Source */
/** @typedef {{ name: string, change: 'changed' | 'deleted' | 'added' }} Change */

/** `a/b/c` gives `a`, `a/b` and `a/b/c`. */
const pathsTo = (/** @type {string} */ name) =>
  name.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'))

/**
 * What the owner did to the source that an upgrade would undo. A file of theirs counts only if it
 * is where the new version puts something else.
 * @type {(site: string, old: Source, next: Source) => Change[]}
 */
export function ownersChanges(site, old, next) {
  /** @type {Map<string, Change['change']>} */
  const changes = new Map()
  for (const [name, hash] of Object.entries(old.files)) {
    const file = path.join(site, name)
    if (!statOf(file)) {
      if (next.files[name]) changes.set(name, 'deleted')
    } else if (![hash, next.files[name] ?? hash].includes(hashOf(file) ?? '')) {
      changes.set(name, 'changed')
    }
  }

  const oldPaths = new Set(Object.keys(old.files).flatMap(pathsTo))
  for (const name of new Set(Object.keys(next.files).flatMap(pathsTo))) {
    const file = path.join(site, name)
    const stat = !oldPaths.has(name) && statOf(file)
    if (!stat) continue
    const fits = next.files[name] ? hashOf(file) === next.files[name] : stat.isDirectory()
    if (!fits) changes.set(name, 'added')
  }
  return [...changes].sort().map(([name, change]) => ({ name, change }))
}

const migrationsOf = (/** @type {Source} */ { files }) =>
  Object.keys(files).filter((name) => /^src\/migrations\/\d[\w-]+\.ts$/.test(name))

/**
 * Commits between two releases have the same number, but a migration is never taken away.
 * @type {(next: Source, old: Source) => boolean}
 */
export const isOlder = (next, old) =>
  next.version.localeCompare(old.version, 'en', { numeric: true }) < 0 ||
  migrationsOf(old).some((name) => !next.files[name])
