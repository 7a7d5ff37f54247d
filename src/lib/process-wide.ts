/** One value for the whole process. Routes and jobs are bundled apart, each with its own modules. */
export const processWide = <T>(name: string, first: T): T =>
  ((globalThis as Record<symbol, T | undefined>)[Symbol.for(`concrete-trails ${name}`)] ??= first)
