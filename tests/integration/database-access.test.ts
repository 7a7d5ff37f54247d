import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { typeScript } from '../../scripts/launcher/children'
import { cleanEnvironment } from '../../scripts/launcher/environment'
import { findMongod } from '../../scripts/launcher/find-mongod'
import { withClient } from '../../scripts/launcher/mongo-client'
import { freePort } from '../../scripts/launcher/ports'
import { emptyCopy, removeCopies } from '../support/launcher'

const EMAIL = 'nino@example.org'
const [UNAUTHORISED, AUTHENTICATION_FAILED] = [13, 18]

// Starts are slow, so these tests follow one folder through its life, in order.
describe('the built-in MongoDB, on data from before it had a password', () => {
  const programs: ChildProcess[] = []
  let settings: Awaited<ReturnType<typeof emptyCopy>>
  let url: string

  const inData = (file: string) => path.join(settings.DATA_DIR, file)
  const password = () => fs.readFileSync(inData('mongod.password'), 'utf8').trim()
  const guests = (address: string) =>
    withClient(address, {}, (client) =>
      client.db('concrete-trails').collection('guests').distinct('email'),
    )

  async function open(DATA_DIR = settings.DATA_DIR) {
    const [node, ...args] = typeScript('tests/support/borrow-database.ts')
    const program = spawn(node, args, {
      env: { ...cleanEnvironment(), ...settings, DATA_DIR },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })
    programs.push(program)
    return (await once(program, 'message'))[0]
  }

  async function stopAll() {
    const running = programs.splice(0).filter((each) => each.exitCode === null && !each.signalCode)
    await Promise.all(running.map((each) => each.kill() && once(each, 'exit')))
  }

  // The earlier server is left running, as after a kill of the site.
  beforeAll(async () => {
    settings = await emptyCopy()
    fs.mkdirSync(inData('mongodb'), { recursive: true })
    for (const folder of ['.', 'mongodb']) fs.chmodSync(inData(folder), 0o755)
    const port = String(await freePort())
    fs.writeFileSync(inData('mongod.port'), port)
    fs.writeFileSync(inData('mongod.log.previous'), EMAIL)
    const args = ['--dbpath', fs.realpathSync(inData('mongodb')), '--logpath', inData('mongod.log')]
    args.push('--port', port, '--nounixsocket', '--replSet', 'rs0', '--slowms', '-1')
    args.push('--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0')
    programs.push(spawn(await findMongod(), args, { stdio: 'ignore' }))
    const host = `127.0.0.1:${port}`
    await withClient(`mongodb://${host}`, { directConnection: true }, (client) =>
      client.db('admin').command({ replSetInitiate: { _id: 'rs0', members: [{ _id: 0, host }] } }),
    )
    await withClient(`mongodb://${host}/?replicaSet=rs0`, {}, async (client) => {
      await client.db('concrete-trails').collection('guests').insertOne({ email: EMAIL })
      for (const createUser of ['stranger', 'concrete-trails'])
        await client.db('admin').command({ createUser, pwd: 'planted', roles: ['root'] })
    })
    expect(fs.readFileSync(inData('mongod.log'), 'utf8')).toContain(EMAIL)
    ;({ url } = await open())
  })
  afterAll(async () => {
    await stopAll()
    await removeCopies()
  })

  test('keeps the data, and gives it to nobody without the password', async () => {
    expect(await guests(url)).toEqual([EMAIL])
    const { host } = new URL(url)
    await expect(guests(`mongodb://${host}`)).rejects.toMatchObject({ code: UNAUTHORISED })
    for (const user of ['stranger', 'concrete-trails'])
      await expect(guests(`mongodb://${user}:planted@${host}`)).rejects.toMatchObject({
        code: AUTHENTICATION_FAILED,
      })
  })

  test('keeps its files and its password from other users', () => {
    const modeOf = (file: string) => fs.statSync(inData(file)).mode & 0o777
    expect(['.', 'mongodb', 'mongod.password', 'mongod.log'].map(modeOf)).toEqual([
      0o700, 0o700, 0o600, 0o600,
    ])
    const commandLines = execFileSync('ps', ['-A', '-ww', '-o', 'args='], { encoding: 'utf8' })
    expect(commandLines).toContain(inData('mongod.password'))
    expect(commandLines).not.toContain(password())
  })

  test('logs that a query was slow or failed, but not what it held, and drops the old logs', async () => {
    await withClient(url, {}, async (client) => {
      await client.db().command({ profile: 0, slowms: -1 })
      const twins = client.db().collection('twins')
      await twins.insertMany([{ email: EMAIL }, { email: EMAIL, from: '198.51.100.7' }])
      await expect(twins.createIndex({ email: 1 }, { unique: true })).rejects.toThrow(EMAIL)
      await expect(twins.findOne({ $expr: { $toInt: '$email' } })).rejects.toThrow(EMAIL)
    })
    const log = () => fs.readFileSync(inData('mongod.log'), 'utf8')
    await expect.poll(log).toContain('ConversionFailure')
    expect(log()).toMatch(/Slow query.*concrete-trails\.twins/)
    for (const secret of [EMAIL, '198.51.100.7', password()]) expect(log()).not.toContain(secret)
    expect(fs.existsSync(inData('mongod.log.previous'))).toBe(false)
  })

  test('lets a second command in beside the first', async () => {
    expect(await open()).toEqual({ url })
  })

  test('opens a copy of the folder as a database of its own, and leaves the first running', async () => {
    const { DATA_DIR } = await emptyCopy()
    await withClient(url, {}, async (client) => {
      await client.db('admin').command({ fsync: 1, lock: true })
      const filter = (file: string) => !/WiredTiger(Prep|Tmp)log|\/lock$/.test(file)
      fs.cpSync(settings.DATA_DIR, DATA_DIR, { recursive: true, filter })
      await client.db('admin').command({ fsyncUnlock: 1 })
    })
    const copy = await open(DATA_DIR)
    expect(copy.url).not.toBe(url)
    expect([await guests(copy.url), await guests(url)]).toEqual([[EMAIL], [EMAIL]])
  })

  test('says what to do when the password is lost, and makes a new one at the next start', async () => {
    const lost = password()
    fs.rmSync(inData('mongod.password'))
    expect((await open()).message).toContain('Stop the site')

    await stopAll()
    ;({ url } = await open())
    expect(await guests(url)).toEqual([EMAIL])
    await expect(guests(url.replace(password(), lost))).rejects.toMatchObject({
      code: AUTHENTICATION_FAILED,
    })
  })
})
