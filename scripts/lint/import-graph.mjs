import fs from 'node:fs'
import path from 'node:path'
import ts from 'typescript'
import { ROOT } from '../launcher/paths.mjs'
import { featureOf } from './levels.mjs'

const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile)
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT)
const resolution = { ...options, baseUrl: ROOT }

/** A file's path from the project's folder, which is how files are named here. */
export const nameOf = (/** @type {string} */ file) =>
  path.relative(ROOT, file).replaceAll(path.sep, '/')

/**
 * The project's own files that a text imports, each with the place in the text that names it.
 * @type {(file: string, text: string) => { target: string, at: number }[]}
 */
export const importsIn = (file, text) =>
  ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!/^(\.|@\/|@payload-config$)/.test(fileName)) return []
    const found = ts.resolveModuleName(fileName, path.join(ROOT, file), resolution, ts.sys)
    const target = found.resolvedModule?.resolvedFileName
    return target ? [{ target: nameOf(target), at: pos }] : []
  })

/** @type {(read: (name: string) => string[]) => (name: string) => string[]} */
function remembered(read) {
  const known = new Map()
  return (name) => known.get(name) ?? known.set(name, read(name)).get(name)
}

export const filesUsedBy = remembered((file) =>
  importsIn(file, fs.readFileSync(path.join(ROOT, file), 'utf8')).map(({ target }) => target),
)

export const featuresUsedBy = remembered((feature) =>
  ts.sys
    .readDirectory(path.join(ROOT, feature), ['.ts', '.tsx', '.mjs'], ['**/*.test.*'])
    .flatMap((file) => filesUsedBy(nameOf(file)))
    .flatMap((file) => featureOf(file) ?? []),
)

/**
 * The shortest chain of imports from one file or feature to another, if there is one.
 * @type {(from: string, to: string, usedBy: (name: string) => string[]) => string[] | undefined}
 */
export function chainOfImports(from, to, usedBy) {
  const chains = new Map([[from, [from]]])
  for (const [name, chain] of chains) {
    if (name === to) return chain
    for (const next of usedBy(name)) if (!chains.has(next)) chains.set(next, [...chain, next])
  }
}
