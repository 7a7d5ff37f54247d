/**
 * Returns one value shared by the whole process. A module-level variable would not be shared,
 * because the server, the routes and the jobs each load their own copy of a module.
 * @template T
 * @param {string} name
 * @param {T} first
 */
export function processWide(name, first) {
  const shared = /** @type {Record<symbol, T | undefined>} */ (globalThis)
  return (shared[Symbol.for(`concrete-trails ${name}`)] ??= first)
}
