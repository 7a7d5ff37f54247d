// Lexical's entries for Node choose a build with top-level await, and on Node 20 about one import
// of the config in four then never settles. Naming the build resolves straight to it.
const build = process.env.NODE_ENV === 'production' ? 'production' : 'development'

/** @type {import('node:module').ResolveHook} */
export const resolve = (specifier, context, next) =>
  /^@?lexical(\/|$)/.test(specifier)
    ? next(specifier, { ...context, conditions: [...context.conditions, build] })
    : next(specifier, context)
