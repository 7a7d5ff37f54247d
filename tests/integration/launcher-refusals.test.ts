import fs from 'node:fs'
import net from 'node:net'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { spawnChild } from '../../scripts/launcher/children'
import { freePort } from '../../scripts/launcher/ports'
import { emptyCopy, npmRun, removeCopies } from '../support/launcher'
import { site } from '../support/site'

afterAll(removeCopies)

async function refusalOf(settings: Record<string, string>) {
  const { code, output } = await npmRun('start', { ...(await emptyCopy()), ...settings }).ended
  expect(code).toBe(1)
  expect(output.trim().split('\n')).toHaveLength(1)
  return output
}

test('a bad setting gets one line that names it', async () => {
  expect(await refusalOf({ SITE_URL: 'tours.example.com' })).toMatch(/^SITE_URL must be/)
})

test('a file where a folder should be gets one line', async () => {
  const { DATA_DIR } = await emptyCopy()
  fs.writeFileSync(DATA_DIR, '')
  expect(await refusalOf({ DATA_DIR })).toMatch(/^DATA_DIR must be a writable folder/)
})

test('a busy port gets one line', async () => {
  const port = await freePort()
  const squatter = net.createServer().listen(port, '127.0.0.1')
  onTestFinished(() => void squatter.close())
  expect(await refusalOf({ PORT: String(port) })).toContain(`Port ${port} is in use`)
})

test('a database that is down, or not the named replica set, gets one line without its password', async () => {
  const [down, misnamed] = await Promise.all([
    refusalOf({
      DATABASE_URL: `mongodb://me:opensesame@127.0.0.1:${await freePort()}/tours?replicaSet=rs0`,
    }),
    refusalOf({ DATABASE_URL: site.databaseUrl.replace(/replicaSet=\w+/, 'replicaSet=other') }),
  ])
  expect(down).toMatch(/^DATABASE_URL cannot be reached/)
  expect(down).not.toContain('opensesame')
  expect(misnamed).toContain('not the replica set it names')
})

test('a web server that finds its database down ends, so that it can be started again', async () => {
  const settings = {
    ...process.env,
    ...(await emptyCopy()),
    NODE_ENV: 'production',
    DATABASE_URL: `mongodb://127.0.0.1:${await freePort()}/tours?replicaSet=rs0`,
  }
  let output = ''
  const server = spawnChild(
    [process.execPath, 'src/server/serve.mjs'],
    settings,
    (text) => (output += text),
  )
  onTestFinished(() => void server.stop())
  expect(await server.exited).toBe(1)
  expect(output).toContain('The site could not start')
})
