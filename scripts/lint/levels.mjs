/**
 * The project's folders, from the top level down. A file may import from its own folder and from
 * lower levels. Folders on one level do not import each other. docs/architecture.md draws this table.
 */
export const LEVELS = [
  ['src/features/office'],
  ['src/features/site', 'src/features/marketing'],
  ['src/features/trips'],
  ['src/features/sales', 'src/features/contacts'],
  ['src/features/catalog', 'src/features/analytics'],
  ['src/features/platform'],
  ['src/providers', 'src/ui', 'src/migrations'],
  ['src/lib/runtime'],
  ['src/lib/cms'],
  ['src/lib/env', 'src/lib/db', 'src/lib/tables'],
  ['src/lib/base'],
]

/** Generated from the collections. It holds types only, so every level may import it. */
const TYPES = 'src/payload-types.ts'

/** @type {(file: string, folder: string) => boolean} */
const isIn = (file, folder) => file.startsWith(`${folder}/`)

/** @param {string} file */
function placeOf(file) {
  for (const [level, folders] of LEVELS.entries()) {
    const folder = folders.find((each) => isIn(file, each))
    if (folder) return { level, folder }
  }
}

/** Whether a file lies in `src/features` or `src/lib`, but in no folder that has a level. */
export const lacksLevel = (/** @type {string} */ file) =>
  !placeOf(file) && (isIn(file, 'src/features') || isIn(file, 'src/lib'))

/**
 * Why one file may not import another, if it may not. A file outside the table is wiring, such as
 * a collection or a route, and may import any level.
 * @type {(from: string, to: string) => string | undefined}
 */
export function whyNotImport(from, to) {
  if (isIn(to, 'scripts') && !isIn(from, 'scripts')) return 'Only tests may import from scripts.'
  const [source, target] = [placeOf(from), placeOf(to)]
  if (!source || to === TYPES || source.folder === target?.folder) return undefined
  if (target?.folder === 'src/migrations') return 'Only the wiring may import the migrations.'
  if (target && target.level > source.level) return undefined
  return `${source.folder} may import only lower levels, and ${target?.folder ?? to} is not one.`
}

/** The folder of the feature that a file belongs to, such as `src/features/sales/bookings`. */
export const featureOf = (/** @type {string} */ file) =>
  /^src\/features\/(analytics|[^/]+\/[^/]+)(?=\/)/.exec(file)?.[0]
