// Lexical's Node entry points choose a build with top-level await. On Node 20, about one import of
// the config in four then never resolves. Adding the build as a condition resolves to it directly.
const build = process.env.NODE_ENV === 'production' ? 'production' : 'development'

/** @type {import('node:module').ResolveHook} */
export const resolve = (specifier, context, next) =>
  /^@?lexical(\/|$)/.test(specifier)
    ? next(specifier, { ...context, conditions: [...context.conditions, build] })
    : next(specifier, context)
