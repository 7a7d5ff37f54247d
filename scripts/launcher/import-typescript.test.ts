import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { FOR_LEXICAL, typeScript } from './children'
import { ROOT } from './paths.mjs'

/** Writes these files. `run` runs their `main.ts`, with a temporary folder that is not yet there. */
function script(files: Record<string, string>) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'a $& #1 ')))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const TMPDIR = path.join(folder, 'temporary')
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text)
  function run(...args: string[]) {
    const [node, ...command] = typeScript(path.relative(ROOT, `${folder}/main.ts`), ...args)
    const result = spawnSync(node, command, { cwd: folder, env: { TMPDIR }, encoding: 'utf8' })
    return { ...result, left: fs.readdirSync(TMPDIR).map((name) => path.join(TMPDIR, name)) }
  }
  return { folder, run }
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
  const { folder, run } = script({ 'main.ts': main })
  const { stdout, left } = run('--one', 'two')
  const url = pathToFileURL(`${folder}/main.ts`).href
  expect(JSON.parse(stdout)).toEqual([url, folder, 'zod', '--one', 'two'])
  expect(left).toEqual([])
  expect(fs.existsSync(path.join(ROOT, 'node_modules/zod'))).toBe(true)
})

test('the packages of a file that is imported late are not loaded before', () => {
  const { stdout, stderr } = script({
    'main.ts': `console.log('Started'); await import('./late')`,
    'late.ts': `import 'no-such-package'`,
  }).run()
  expect(stdout).toBe('Started\n')
  expect(stderr).toContain("Cannot find package 'no-such-package'")
})

test('a mistake in the source is named with its place, and leaves nothing', () => {
  const { status, stderr, left } = script({ 'main.ts': '\nconst = 1' }).run()
  expect([status, left]).toEqual([1, []])
  expect(stderr).toContain('main.ts:2:6')
})

test('what a killed script left is removed a day later, and nothing else is', () => {
  const { run } = script({ 'main.ts': `if (process.argv[2]) process.kill(process.pid, 'SIGKILL')` })
  const [old] = run('kill').left
  const recent = run('kill').left.find((folder) => folder !== old)
  const stranger = fs.mkdtempSync(path.join(path.dirname(old), 'other-'))
  const twoDaysAgo = new Date(Date.now() - 2 * 86_400_000)
  for (const folder of [old, stranger]) fs.utimesSync(folder, twoDaysAgo, twoDaysAgo)
  expect(run().left).toEqual([recent, stranger])
  expect(fs.existsSync(path.join(ROOT, 'node_modules/zod'))).toBe(true)
}, 30_000)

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
