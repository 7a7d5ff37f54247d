/**
 * One value for the whole process. The server, routes and jobs each have their own modules.
 * @template T
 * @param {string} name
 * @param {T} first
 */
export function processWide(name, first) {
  const shared = /** @type {Record<symbol, T | undefined>} */ (globalThis)
  return (shared[Symbol.for(`concrete-trails ${name}`)] ??= first)
}
