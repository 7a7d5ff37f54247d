import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { findMongod } from './find-mongod'

const download = vi.hoisted(() => vi.fn())
vi.mock('mongodb-memory-server-core', () => ({ MongoBinary: { getPath: download } }))

let folder: string
const inFolder = (name: string) => path.join(folder, name)
const calls = () =>
  fs.existsSync(inFolder('calls')) ? fs.readFileSync(inFolder('calls'), 'utf8') : ''
const find = () => findMongod(inFolder('cache'))

/** Puts a fake program on PATH. It logs its arguments and creates a mongod file, as conda would. */
function putOnPath(name: string, exitCode = 0) {
  const script = `#!/bin/sh
    PATH=/bin:/usr/bin
    echo "${name} $*" >> '${inFolder('calls')}'
    mkdir -p '${inFolder('cache/mongodb/bin')}' && touch '${inFolder('cache/mongodb/bin/mongod')}'
    exit ${exitCode}`
  fs.writeFileSync(inFolder(name), script, { mode: 0o755 })
}

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'find-mongod-'))
  vi.stubEnv('PATH', folder)
  vi.spyOn(console, 'log').mockImplementation(() => {})
  download.mockReset().mockResolvedValue('downloaded')
})

afterEach(() => {
  vi.unstubAllEnvs()
  fs.rmSync(folder, { recursive: true })
})

test('a mongod on PATH comes first', async () => {
  putOnPath('mongod')
  putOnPath('micromamba')
  expect(await find()).toBe(inFolder('mongod'))
  expect(calls()).toBe('')
})

test.each([
  ['micromamba', ['conda', 'mamba', 'micromamba']],
  ['mamba', ['conda', 'mamba']],
  ['conda', ['conda']],
])('then %s installs it once, from conda-forge alone', async (chosen, present) => {
  present.forEach((name) => putOnPath(name))
  expect(await find()).toBe(inFolder('cache/mongodb/bin/mongod'))
  expect(await find()).toBe(inFolder('cache/mongodb/bin/mongod'))
  expect(calls()).toMatch(
    new RegExp(`^${chosen} create .* --override-channels -c conda-forge mongodb=8.0\n$`),
  )
  expect(download).not.toHaveBeenCalled()
})

test("then MongoDB's own download", async () => {
  expect(await find()).toBe('downloaded')
})

test('a conda install that failed half way is never used', async () => {
  putOnPath('micromamba', 1)
  expect(await find()).toBe('downloaded')
  expect(await find()).toBe('downloaded')
})

test('when all fail it says what to install', async () => {
  download.mockRejectedValue(new Error('offline'))
  await expect(find()).rejects.toThrow(/Install MongoDB 8.0 \(mongod\) or micromamba/)
})
