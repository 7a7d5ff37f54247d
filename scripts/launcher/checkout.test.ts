import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { sourceHash } from './build'
import { cleanEnvironment, userEnvironment } from './environment'
import { isInstalled, progressOf } from './install.mjs'

let root: string

function write(file: string, content: string) {
  fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
  fs.writeFileSync(path.join(root, file), content)
}

beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'checkout-'))
})
afterEach(() => {
  vi.unstubAllEnvs()
  fs.rmSync(root, { recursive: true })
})

test('an edit to the app triggers a build; edits to tests, docs and data do not', () => {
  write('src/page.tsx', 'one')
  const before = sourceHash(root)
  for (const file of ['src/page.test.ts', 'docs/a.md', 'media/a.jpg', '.env']) write(file, 'new')
  expect(sourceHash(root)).toBe(before)
  write('src/page.tsx', 'two')
  expect(sourceHash(root)).not.toBe(before)
})

describe('packages', () => {
  const next = { 'node_modules/next': { version: '2.0.0' } }
  const vitest = { 'node_modules/vitest': { version: '1.0.0', dev: true } }
  const otherSystem = { 'node_modules/fsevents': { version: '1.0.0', optional: true } }
  const install = (packages: object) =>
    write('node_modules/.package-lock.json', JSON.stringify({ packages }))

  beforeEach(() => {
    const packages = { '': {}, ...next, ...vitest, ...otherSystem }
    write('npm-shrinkwrap.json', JSON.stringify({ packages }))
  })

  test('are installed when there are none or a version differs', () => {
    expect(isInstalled(root)).toBe(false)
    install({ ...vitest, 'node_modules/next': { version: '1.0.0' } })
    expect(isInstalled(root)).toBe(false)
    install({ ...vitest, ...next })
    expect(isInstalled(root)).toBe(true)
  })

  test('for development are required too, since the site’s own are among them', () => {
    install(next)
    expect(isInstalled(root)).toBe(false)
  })

  test('are counted as npm unpacks them, without those of an earlier install', () => {
    write('node_modules/next/package.json', '{}')
    expect(progressOf(root, Date.now() - 60_000)).toMatch(/^1 of 2 packages, after 6\d s$/)
    expect(progressOf(root, Date.now() + 60_000)).toMatch(/^0 of 2 packages/)
  })
})

describe('settings', () => {
  beforeEach(() => {
    write('.env', 'SOME_KEY=from-file\nOTHER_KEY="from file"')
    write('.env.local', 'LOCAL_KEY=local')
    vi.stubEnv('SOME_KEY', 'from-shell')
    vi.stubEnv('SHELL_KEY', 'from-shell')
  })

  test('from the shell win over .env', () => {
    expect(userEnvironment(root)).toMatchObject({ SOME_KEY: 'from-shell', OTHER_KEY: 'from file' })
  })

  test('never reach a build or a test', () => {
    const clean = cleanEnvironment(root)
    expect(clean).toMatchObject({ SOME_KEY: '', OTHER_KEY: '', LOCAL_KEY: '' })
    expect(clean).not.toHaveProperty('SHELL_KEY')
    expect(clean.PATH).toBe(process.env.PATH)
  })
})
