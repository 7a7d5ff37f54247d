import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { tryLock } from './lock.mjs'

let folder: string
let lock: string

const program = (body: string) => [
  '--input-type=module',
  '--eval',
  `import fs from 'node:fs'
   import { setTimeout as sleep } from 'node:timers/promises'
   import { withLock } from '${new URL('lock.mjs', import.meta.url)}'
   await withLock(${JSON.stringify(lock)}, '', async () => { ${body} })`,
]

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lock-'))
  lock = path.join(folder, 'lock')
})
afterEach(() => fs.rmSync(folder, { recursive: true }))

test('processes that start together work one at a time', { timeout: 30_000 }, async () => {
  const body = `fs.appendFileSync('log', '('); await sleep(100); fs.appendFileSync('log', ')')`
  const contend = () => promisify(execFile)(process.execPath, program(body), { cwd: folder })
  await Promise.all([contend(), contend(), contend(), contend()])
  expect(fs.readFileSync(path.join(folder, 'log'), 'utf8')).toBe('()()()()')
})

test('a lock is held while its process runs, and is free once it has ended', async () => {
  const holder = spawn(process.execPath, program(`console.log('held'); await sleep(10_000)`))
  await once(holder.stdout, 'data')
  expect(tryLock(lock)).toEqual({ holder: holder.pid })

  holder.kill('SIGKILL')
  await once(holder, 'exit')
  expect(tryLock(lock)).toHaveProperty('release')
})

test('a process that reuses the id of a dead holder does not hold the lock', () => {
  fs.mkdirSync(lock)
  fs.writeFileSync(path.join(lock, `${process.ppid}-0123456789ab`), '')
  expect(tryLock(lock)).toHaveProperty('release')
})
