import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import * as esbuild from 'esbuild'
import { ROOT } from './paths.mjs'

const PREFIX = 'concrete-trails-code-'
const DAY_MS = 86_400_000

/** A program that is killed leaves its folder, so this also removes the user's old ones. */
function newFolder() {
  fs.mkdirSync(os.tmpdir(), { recursive: true })
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), PREFIX))
  const remove = (/** @type {string} */ it) => fs.rmSync(it, { recursive: true, force: true })
  process.once('exit', () => remove(folder))

  const { uid, mtimeMs } = fs.statSync(folder)
  for (const name of fs.readdirSync(os.tmpdir()).filter((it) => it.startsWith(PREFIX))) {
    const other = path.join(os.tmpdir(), name)
    const stat = fs.lstatSync(other, { throwIfNoEntry: false })
    if (stat?.uid === uid && stat.mtimeMs < mtimeMs - DAY_MS) remove(other)
  }
  return folder
}

/**
 * Makes `import.meta` name the source file, and not the bundle that holds it.
 * @type {esbuild.Plugin}
 */
const keepImportMeta = {
  name: 'keep-import-meta',
  setup: (build) =>
    build.onLoad({ filter: /\.(mjs|ts)$/ }, ({ path: filename }) => {
      const meta = { url: pathToFileURL(filename), dirname: path.dirname(filename), filename }
      const contents = fs
        .readFileSync(filename, 'utf8')
        .replace(/\bimport\.meta\b/g, () => `(${JSON.stringify(meta)})`)
      return { contents, loader: 'default' }
    }),
}

/**
 * Imports a TypeScript file of the project, by bundling it into a temporary folder. Packages stay
 * where they are. A module hook would be simpler, but on Node 20 it sends every import of every
 * package through another thread, which makes Payload three times as slow to load.
 * @param {string} file A path from the project's folder.
 */
export async function importTypeScript(file) {
  const outdir = newFolder()
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(outdir, 'node_modules'))
  await esbuild
    .build({
      absWorkingDir: ROOT,
      entryPoints: { main: file },
      outdir,
      outExtension: { '.js': '.mjs' },
      bundle: true,
      // What is imported late is then loaded late.
      splitting: true,
      packages: 'external',
      format: 'esm',
      platform: 'node',
      keepNames: true,
      sourcemap: process.sourceMapsEnabled && 'inline',
      logLevel: 'silent',
      plugins: [keepImportMeta],
    })
    .finally(esbuild.stop)
  return import(pathToFileURL(path.join(outdir, 'main.mjs')).href)
}
