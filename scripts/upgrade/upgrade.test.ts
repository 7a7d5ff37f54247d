// These run the real command on small packages, whose launcher only notes how it was called.
// tests/integration/upgrade.test.ts has the steps on the data.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { tryLock } from '../launcher/lock.mjs'
import { ROOT } from '../launcher/paths.mjs'
import { isOlder } from './compare-source.mjs'
import { packageSource, siteSource } from './source-files.mjs'

vi.setConfig({ testTimeout: 60_000 })

const COMMAND = [
  ...['scripts/create-site.mjs', 'scripts/upgrade', 'scripts/dotfiles', 'src/server/root.mjs'],
  ...['paths', 'lock', 'tether'].map((name) => `scripts/launcher/${name}.mjs`),
]

/** FAIL and HANG name the commands that do so. */
const launcher = (version: string) => `
import fs from 'node:fs'
import { saveState } from './upgrade/state.mjs'
const [command, argument] = process.argv.slice(2)
if (command === 'upgrade:data') {
  fs.mkdirSync('node_modules')
  fs.writeFileSync('node_modules/version', '${version}')
  if (!process.env.NO_MIGRATION) saveState(argument, { archive: '.data/archive' })
}
fs.appendFileSync(process.env.CALLS, '${version} ' + command + '\\n')
if (process.env.FAIL?.includes(command)) process.exit(1)
if (process.env.HANG === command) setInterval(() => {}, 1000)
`

let folder: string
const at = (...parts: string[]) => path.join(folder, ...parts)
const read = (name: string) => fs.readFileSync(at(name), 'utf8')
const calls = () => read('calls').trim().split('\n').filter(Boolean)

function write(root: string, files: Record<string, string>) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(at(root, name)), { recursive: true })
    fs.writeFileSync(at(root, name), content)
  }
}

function makePackage(version: string, files: Record<string, string>) {
  for (const name of COMMAND)
    fs.cpSync(path.join(ROOT, name), at(version, name), { recursive: true })
  write(version, {
    'package.json': JSON.stringify({ version }),
    'npm-shrinkwrap.json': '{}',
    'payload.config.ts': '',
    'scripts/run.mjs': launcher(version),
    'src/page.ts': version,
    'src/same.ts': 'same',
    ...files,
  })
}

function start(from: string, args: string[], settings = {}) {
  const child = spawn(process.execPath, [at(from, 'scripts/create-site.mjs'), ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, CALLS: at('calls'), ...settings },
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  return { child, ended: once(child, 'close').then(([code]) => ({ code, output })) }
}

const run = (...args: Parameters<typeof start>) => start(...args).ended
const upgrade = (settings = {}, ...flags: string[]) =>
  run('2.0.0', ['upgrade', 'site', ...flags], settings)
const rollBack = (settings = {}, ...flags: string[]) =>
  run('2.0.0', ['rollback', 'site', ...flags], settings)

/** Every file's content, by its path. */
const contentsOf = (root: string, leftOut = /^\.upgrade\//) =>
  Object.fromEntries(
    fs
      .readdirSync(at(root), { recursive: true, encoding: 'utf8' })
      .filter((name) => !leftOut.test(name) && fs.statSync(at(root, name)).isFile())
      .map((name) => [name, read(path.join(root, name))]),
  )

const keptFiles = () =>
  Object.entries(contentsOf('site/.upgrade/kept')).map(([name, content]) => [
    name.replace(/^[^/]+\//, ''),
    content,
  ])

const OWN_FILES = {
  '.env': 'PORT=4000',
  '.data/mongodb/records': 'records',
  '.data/secret': 'secret',
  '.data/archive': 'archive',
  'media/wall.jpg': 'photo',
  'src/gone/mine.ts': 'mine',
  'notes.txt': 'notes',
}

let before: Record<string, string>

async function expectRefusal(running: ReturnType<typeof run>, ...words: string[]) {
  const { code, output } = await running
  for (const each of words) expect(output).toContain(each)
  expect(code).toBe(1)
  expect(calls()).toEqual([])
}

beforeEach(async () => {
  folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-upgrade-')))
  makePackage('1.0.0', { 'src/gone/old.ts': 'old', 'next.config.ts': 'old' })
  makePackage('2.0.0', { 'src/fresh/new.ts': 'new' })
  await run('1.0.0', ['site'])
  write('site', { ...OWN_FILES, 'node_modules/version': '1.0.0', '.next/build': '1.0.0' })
  write('.', { calls: '' })
  before = contentsOf('site')
})

afterEach(() => fs.rmSync(folder, { recursive: true }))

describe('an upgrade', () => {
  test('replaces the source, and leaves settings, data and added files where they are', async () => {
    const { code, output } = await upgrade()
    expect(code, output).toBe(0)
    expect(calls()).toEqual(['2.0.0 upgrade:data'])
    const after = contentsOf('site')
    expect(after).toMatchObject({ ...contentsOf('2.0.0'), ...OWN_FILES })
    expect(after['node_modules/version']).toBe('2.0.0')
    for (const name of ['src/gone/old.ts', 'next.config.ts', '.next/build'])
      expect(after[name], name).toBeUndefined()
    expect(await upgrade()).toEqual({ code: 0, output: 'The site already has this version.\n' })
  })

  test('refuses source that the owner changed, deleted or put in its way, and names it', async () => {
    write('site', { 'src/same.ts': 'edit', 'next.config.ts': 'edit', 'src/fresh': 'a file' })
    fs.rmSync(at('site/src/page.ts'))
    const edited = contentsOf('site', /^$/)
    await expectRefusal(
      upgrade(),
      'next.config.ts (changed)\n  src/fresh (yours, and the new version needs its name)\n  src/page.ts (deleted)\n  src/same.ts (changed)\n',
    )
    expect(contentsOf('site', /^$/)).toEqual(edited)
  })

  test('takes a change that the new version has too', async () => {
    write('site', { 'src/page.ts': '2.0.0', 'src/fresh/new.ts': 'new' })
    fs.rmSync(at('site/next.config.ts'))
    expect((await upgrade()).code).toBe(0)
  })

  test('replaces changed files when told to, and their copies outlive later upgrades', async () => {
    write('site', { 'src/page.ts': 'edit', 'src/fresh/new.ts': 'mine' })
    expect((await upgrade({}, '--replace-changed')).code).toBe(0)
    expect(read('site/src/fresh/new.ts')).toBe('new')
    makePackage('3.0.0', {})
    expect((await run('3.0.0', ['upgrade', 'site'])).code).toBe(0)
    expect(Object.fromEntries(keptFiles())).toEqual({
      'src/page.ts': 'edit',
      'src/fresh/new.ts': 'mine',
    })
  })

  test('knows the source of a site without a record from the list that it brings', async () => {
    fs.renameSync(at('site/.source-files.json'), at('2.0.0/scripts/upgrade/source-0.1.0.json'))
    write('site', { 'src/page.ts': 'edit' })
    await expectRefusal(upgrade(), 'done:\n  src/page.ts (changed)\nUndo')
    write('site', { 'src/page.ts': '1.0.0' })
    expect((await upgrade()).code).toBe(0)
    expect(siteSource(at('site'))).toEqual(packageSource(at('2.0.0')))
  })

  test('refuses a running site, wherever its data is', async () => {
    fs.renameSync(at('site/.data'), at('elsewhere'))
    write('site', { '.env': 'DATA_DIR=../elsewhere' })
    tryLock(at('elsewhere/lock'))
    await expectRefusal(upgrade(), `running as process ${process.pid}`)
  })

  test('refuses to go ahead without the database or the secret that the site runs with', async () => {
    await expectRefusal(upgrade({ DATA_DIR: 'other' }), 'DATABASE_URL is not set')
    const outside = { DATA_DIR: 'other', DATABASE_URL: 'mongodb://me:hush@db/x?replicaSet=rs0' }
    await expectRefusal(upgrade(outside), 'PAYLOAD_SECRET is not set')
    const { code, output } = await upgrade({ ...outside, PAYLOAD_SECRET: 's', S3_BUCKET: 'b' })
    expect(output).toContain('DATABASE_URL=mongodb://db/x\n  S3_BUCKET=b')
    expect(code).toBe(0)
    expect(read('site/.upgrade/previous/state.json')).not.toContain('hush')
  })

  test('refuses a clone, but not a site in its owner’s own repository', async () => {
    execFileSync('git', ['init', '--quiet', at('1.0.0')])
    await expectRefusal(run('2.0.0', ['upgrade', '1.0.0']), 'is a Git clone')
    execFileSync('git', ['init', '--quiet', at('site')])
    expect((await upgrade()).code).toBe(0)
  })

  test('refuses a folder that is no site, its own folder, and unknown options', async () => {
    await expectRefusal(run('2.0.0', ['upgrade', 'site/src']), 'is not a site')
    await expectRefusal(run('2.0.0', ['upgrade', 'nowhere']), 'is not a site')
    await expectRefusal(run('site', ['upgrade', 'site']), 'This command is inside')
    await expectRefusal(upgrade({}, '--force'), 'Usage:')
    await expectRefusal(run('2.0.0', ['upgrade']), 'Usage:')
    expect(contentsOf('site', /^$/)).toEqual(before)
  })

  test('refuses an older version, by its number or by a migration that it lacks', async () => {
    makePackage('0.10.0', {})
    await expectRefusal(run('0.10.0', ['upgrade', 'site']), 'The site is newer')
    const [released, today] = [siteSource(at('1.0.0/none')), packageSource()]
    expect(isOlder(today, released)).toBe(false)
    expect(isOlder({ ...released, version: today.version }, today)).toBe(true)
    expect(isOlder({ ...today, version: '0.10.0' }, { ...today, version: '0.9.0' })).toBe(false)
  })
})

describe('an upgrade that does not finish', () => {
  async function interrupt(signal: NodeJS.Signals) {
    const { child, ended } = start('2.0.0', ['upgrade', 'site'], { HANG: 'upgrade:data' })
    await expect.poll(calls, { timeout: 30_000 }).toHaveLength(1)
    child.kill(signal)
    return ended
  }

  function expectOldSite() {
    expect(calls().slice(-1)).toEqual(['2.0.0 upgrade:undo'])
    expect(contentsOf('site')).toEqual(before)
    expect(fs.existsSync(at('site/src/fresh'))).toBe(false)
    expect(fs.readdirSync(at('site/.upgrade'))).toEqual(['.gitignore'])
  }

  test('puts back the data, the source, the packages and the build after a failure', async () => {
    const { code, output } = await upgrade({ FAIL: 'upgrade:data' })
    expect([code, output]).toEqual([1, expect.stringContaining('The site is as it was')])
    expectOldSite()
  })

  test('does the same after Ctrl-C', async () => {
    expect((await interrupt('SIGINT')).output).toContain('The site is as it was')
    expectOldSite()
  })

  test('has said how to go back if it is killed, and nothing else runs until then', async () => {
    const command = `npx concrete-trails rollback ${at('site')}`
    expect((await interrupt('SIGKILL')).output).toContain(command)
    for (const args of [['site'], ['upgrade', 'site']])
      expect(await run('2.0.0', args)).toEqual({
        code: 1,
        output: expect.stringContaining(command),
      })
    expect((await rollBack()).code).toBe(0)
    expectOldSite()
  })

  test('keeps the new source while the data cannot be put back, so that it can be tried again', async () => {
    const { output } = await upgrade({ FAIL: 'upgrade:data upgrade:undo' })
    expect(output).toContain('could not be put back from .data/archive')
    expect(read('site/src/page.ts')).toBe('2.0.0')
    expect((await rollBack()).code).toBe(0)
    expectOldSite()
  })

  test('can be undone when it was killed between two moves, as can the undoing', async () => {
    write('.', {
      'die.mjs': `import fs from 'node:fs'
        let left = Number(process.env.MOVES)
        const { renameSync } = fs
        fs.renameSync = (...paths) => (left-- ? renameSync(...paths) : process.kill(process.pid, 9))`,
    })
    const dying = (MOVES: number) => ({ NODE_OPTIONS: `--import=${at('die.mjs')}`, MOVES })
    for (const moves of [1, 2, 12]) {
      expect((await upgrade(dying(moves))).code).toBeNull()
      await rollBack(dying(Math.floor(moves / 2)))
      await rollBack()
      expect(contentsOf('site')).toEqual(before)
    }
  })

  test('keeps the way back from the upgrade before it', async () => {
    await upgrade()
    makePackage('3.0.0', {})
    await run('3.0.0', ['upgrade', 'site'], { FAIL: 'upgrade:data' })
    expect(read('site/src/page.ts')).toBe('2.0.0')
    await rollBack({}, '--yes')
    expect(contentsOf('site')).toEqual(before)
  })
})

describe('going back', () => {
  beforeEach(() => expectRefusal(rollBack(), 'has no upgrade to undo'))

  async function upgraded(settings = {}) {
    await upgrade(settings)
    write('.', { calls: '' })
  }

  test('says what it loses, then backs up, and has the old version restore its data', async () => {
    await upgraded()
    await expectRefusal(rollBack(), 'loses every booking', '--yes')
    expect((await run('site', ['rollback', 'site', '--yes'])).code).toBe(0)
    expect(calls()).toEqual(['2.0.0 backup', '1.0.0 restore'])
    expect(contentsOf('site')).toEqual(before)
  })

  test('leaves the data alone if nothing was migrated, and keeps files that were edited since', async () => {
    await upgraded({ NO_MIGRATION: '1' })
    write('site', { 'src/page.ts': 'edit', 'next.config.ts': 'mine' })
    expect((await rollBack()).code).toBe(0)
    expect(calls()).toEqual([])
    expect(contentsOf('site')).toEqual(before)
    expect(Object.fromEntries(keptFiles())).toEqual({
      'src/page.ts': 'edit',
      'next.config.ts': 'mine',
    })
  })

  test('changes nothing with other settings, without the archive, or if the backup fails', async () => {
    await upgraded()
    await expectRefusal(rollBack({ MEDIA_DIR: 'other' }, '--yes'), 'MEDIA_DIR=media')
    fs.renameSync(at('site/.data/archive'), at('archive'))
    await expectRefusal(rollBack({}, '--yes'), 'needs the archive')
    fs.renameSync(at('archive'), at('site/.data/archive'))
    expect((await rollBack({ FAIL: 'backup' }, '--yes')).output).toContain('--without-backup')
    expect(read('site/src/page.ts')).toBe('2.0.0')
  })

  test('names the restore to run again if that fails', async () => {
    await upgraded()
    const { code, output } = await rollBack({ FAIL: 'restore' }, '--yes', '--without-backup')
    expect(calls()).toEqual(['1.0.0 restore'])
    expect(output).toMatch(/and run:\n.* npm run restore -- .*\.data\/archive --overwrite\n$/)
    expect(code).toBe(1)
  })
})
