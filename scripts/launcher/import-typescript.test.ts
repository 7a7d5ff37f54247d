import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { FOR_LEXICAL, typeScript } from './children'
import { ROOT } from './paths.mjs'

/** Runs `main.ts` among these files. `left` is what remains in its temporary folder. */
function runFiles(files: Record<string, string>, ...args: string[]) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'a $& #1 ')))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const TMPDIR = fs.mkdtempSync(path.join(folder, 'temporary-'))
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text)
  const [node, ...command] = typeScript(path.relative(ROOT, `${folder}/main.ts`), ...args)
  const result = spawnSync(node, command, { cwd: os.tmpdir(), env: { TMPDIR }, encoding: 'utf8' })
  return { ...result, folder, left: fs.readdirSync(TMPDIR) }
}

const evaluate = (code: string) =>
  spawnSync(process.execPath, [FOR_LEXICAL, '--input-type=module', '--eval', code], {
    cwd: ROOT,
    encoding: 'utf8',
  })

test('a script gets its arguments, its own address and the packages, and leaves nothing', () => {
  const main = `
    import { z } from 'zod'
    const seen: string[] = [import.meta.url, import.meta.dirname, z.string().parse('zod')]
    console.log(JSON.stringify([...seen, ...process.argv.slice(2)]))`
  const { stdout, folder, left } = runFiles({ 'main.ts': main }, '--one', 'two')
  const url = pathToFileURL(`${folder}/main.ts`).href
  expect(JSON.parse(stdout)).toEqual([url, folder, 'zod', '--one', 'two'])
  expect(left).toEqual([])
  expect(fs.existsSync(path.join(ROOT, 'node_modules/zod'))).toBe(true)
})

test('the packages of a file that is imported late are not loaded before', () => {
  const { stdout, stderr } = runFiles({
    'main.ts': `console.log('Started'); await import('./late')`,
    'late.ts': `import 'no-such-package'`,
  })
  expect(stdout).toBe('Started\n')
  expect(stderr).toContain("Cannot find package 'no-such-package'")
})

test('a mistake in the source is named with its place, and leaves nothing', () => {
  const { status, stderr, left } = runFiles({ 'main.ts': '\nconst = 1' })
  expect([status, left]).toEqual([1, []])
  expect(stderr).toContain('main.ts:2:6')
})

// TypeScript also accepts names that Node does not, such as a file's without its extension.
test('Node finds every package that a script imports', async () => {
  const scripts = fs.readdirSync(path.join(ROOT, 'scripts'), { recursive: true, encoding: 'utf8' })
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: scripts
      .filter((file) => /(?<!\.test)\.ts$/.test(file))
      .map((file) => `scripts/${file}`),
    outdir: 'unused',
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  })
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports)
  const names = [...new Set(imports.filter(({ external }) => external).map(({ path }) => path))]
  expect(names).toContain('payload')
  const { stdout, stderr } = evaluate(`
    import fs from 'node:fs'
    for (const name of ${JSON.stringify(names)}) {
      const url = new URL(import.meta.resolve(name))
      if (url.protocol === 'file:' && !fs.statSync(url, { throwIfNoEntry: false })?.isFile())
        console.log(name)
    }`)
  expect(stdout + stderr).toBe('')
}, 30_000)

test('Lexical resolves to a build that has no top-level await', () => {
  const entry = evaluate(`console.log(import.meta.resolve('lexical'))`).stdout
  expect(fs.readFileSync(new URL(entry), 'utf8')).not.toMatch(/^\S.*\bawait\b.*\bimport\(/m)
})
