import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { ROOT } from '../launcher/paths.mjs'

/** @typedef {{ version: string, files: Record<string, string> }} Source Each file's hash, by its path. */

export const LAUNCHER = 'scripts/run.mjs'

/** Lists the source that a site was given, so that an upgrade can tell what its owner changed. */
export const RECORD = '.source-files.json'

/**
 * Files that a Git checkout has and the package does not. They are skipped when this runs from a
 * checkout.
 */
const LEFT_OUT =
  /^(node_modules|\.git|\.next|\.data|\.cache|\.upgrade|\.source-files\.json|\.env(?!\.example).*|\.npmignore|backups|test-results|playwright-report|next-env\.d\.ts|media|.*\.(tsbuildinfo|tgz))$/

/**
 * npm leaves these two files out of every package, so they are shipped under other names.
 * @type {Record<string, string>}
 */
const SHIPPED_AS = {
  '.gitignore': 'scripts/dotfiles/gitignore',
  '.npmrc': 'scripts/dotfiles/npmrc',
}

/** @param {string} file */
const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'))

/** Like `lstat`, but also gives nothing if a part of the path is a file. */
export function statOf(/** @type {string} */ file) {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false })
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOTDIR') throw error
  }
}

/** Gives nothing unless it is a plain file. */
export const hashOf = (/** @type {string} */ file) =>
  statOf(file)?.isFile()
    ? createHash('sha256').update(fs.readFileSync(file)).digest('hex').slice(0, 16)
    : undefined

/** @type {(root: string, folder?: string) => string[]} */
const filesUnder = (root, folder = '') =>
  fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.posix.join(folder, entry.name)
    if (LEFT_OUT.test(name)) return []
    return entry.isDirectory() ? filesUnder(root, name) : entry.isFile() ? name : []
  })

/** @type {(root: string, name: string) => string} */
const inPackage = (root, name) => path.join(root, SHIPPED_AS[name] ?? name)

/**
 * The source that an unpacked package gives a site.
 * @returns {Source}
 */
export function packageSource(root = ROOT) {
  const names = [...new Set([...filesUnder(root), ...Object.keys(SHIPPED_AS)])].sort()
  return {
    version: readJson(path.join(root, 'package.json')).version,
    files: Object.fromEntries(names.map((name) => [name, hashOf(inPackage(root, name)) ?? ''])),
  }
}

/**
 * The source that a site was given. Version 0.1.0 left no record, so its list comes with this one.
 * @type {(folder: string) => Source}
 */
export const siteSource = (folder) =>
  readJson(
    fs.existsSync(path.join(folder, RECORD))
      ? path.join(folder, RECORD)
      : path.join(import.meta.dirname, 'source-0.1.0.json'),
  )

export const isSite = (/** @type {string} */ folder) =>
  ['npm-shrinkwrap.json', 'payload.config.ts', LAUNCHER].every((file) =>
    fs.existsSync(path.join(folder, file)),
  )

/** Without its launcher a half-copied site cannot start, and is not mistaken for a whole one. */
export const launcherLast = (/** @type {string[]} */ names) => [
  ...names.filter((name) => name !== LAUNCHER),
  LAUNCHER,
]

/** @param {string} folder */
export function copyPackageTo(folder, source = packageSource()) {
  fs.writeFileSync(path.join(folder, RECORD), `${JSON.stringify(source, null, 2)}\n`)
  for (const name of launcherLast(Object.keys(source.files))) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    fs.copyFileSync(inPackage(ROOT, name), path.join(folder, name))
  }
}
