import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { extract } from 'tar'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ROOT } from './launcher/paths.mjs'

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-pack-'))
const inFolder = (...parts) => path.join(folder, ...parts)
const filesIn = (root) => fs.readdirSync(root, { recursive: true, encoding: 'utf8' })

const create = (...args) =>
  spawnSync(process.execPath, [inFolder('package/scripts/create-site.mjs'), ...args], {
    cwd: folder,
    encoding: 'utf8',
  })

beforeAll(() => {
  const [{ filename }] = JSON.parse(
    execFileSync('npm', ['pack', '--json', '--pack-destination', folder], {
      cwd: ROOT,
      encoding: 'utf8',
    }),
  )
  extract({ file: inFolder(filename), cwd: folder, sync: true })
  // Starting is tested elsewhere, and would take minutes here.
  fs.writeFileSync(
    inFolder('package/scripts/run.mjs'),
    'console.log(import.meta.url, process.argv.slice(2))',
  )
}, 120_000)

afterAll(() => fs.rmSync(folder, { recursive: true }))

test('the package holds no data, secret or build', () => {
  expect(
    filesIn(inFolder('package')).filter((file) =>
      /^(\.data|\.next|\.cache|\.env$|backups|node_modules|media\/\w)/.test(file),
    ),
  ).toEqual([])
})

test('installing the package fetches no other', () => {
  const fields = JSON.parse(fs.readFileSync(inFolder('package/package.json'), 'utf8'))
  expect(Object.keys(fields).filter((name) => /dependencies|workspaces/i.test(name))).toEqual([
    'devDependencies',
  ])
})

test('installing from git fetches no other either', () => {
  const { scripts } = JSON.parse(fs.readFileSync(inFolder('package/package.json'), 'utf8'))
  // npm installs the devDependencies of a clone that has any of these.
  const names = ['build', 'prepare', 'prepack', 'preinstall', 'install', 'postinstall']
  expect(names.filter((name) => scripts[name])).toEqual([])
})

test('`npm run build` reaches the launcher, though its own script is empty', () => {
  const options = { cwd: inFolder('package'), encoding: 'utf8' } as const
  // The user's own npm settings may say otherwise.
  const args = ['run', '--silent', '--no-ignore-scripts', 'build']
  expect(execFileSync('npm', args, options)).toMatch(/\[ 'build' \]/)
})

test('copies the whole site with its lock file, and runs its launcher', () => {
  expect(create('mine').stdout).toMatch(/mine\/scripts\/run\.mjs \[ 'start' \]/)
  expect(filesIn(inFolder('mine')).sort()).toEqual(
    [...filesIn(inFolder('package')), '.gitignore', '.npmrc', '.source-files.json']
      .filter((file) => !/^media\b/.test(file))
      .sort(),
  )
  for (const file of [
    'npm-shrinkwrap.json',
    '.gitignore',
    '.npmrc',
    'payload.config.ts',
    'public/sw.js',
  ])
    expect(fs.readFileSync(inFolder('mine', file), 'utf8'), file).toBe(
      fs.readFileSync(path.join(ROOT, file), 'utf8'),
    )
})

test('starts a site that is already there, and keeps its edits', () => {
  create('again')
  fs.writeFileSync(inFolder('again/README.md'), 'Mine')
  expect(create('again').stdout).toContain("[ 'start' ]")
  expect(fs.readFileSync(inFolder('again/README.md'), 'utf8')).toBe('Mine')
})

test('refuses a folder that holds other files, and prints the usage when no folder is given', () => {
  fs.mkdirSync(inFolder('taken'))
  fs.writeFileSync(inFolder('taken/README.md'), 'Mine')
  expect(create('taken')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not empty'),
  })
  expect(filesIn(inFolder('taken'))).toEqual(['README.md'])
  expect(create()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Usage:\n {2}npx concrete-trails DIR\n/),
  })
})
