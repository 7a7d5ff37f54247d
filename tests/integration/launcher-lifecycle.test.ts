import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { freePort } from '../../scripts/launcher/ports'
import {
  family,
  type NpmRun,
  npmRun,
  removeCopies,
  seededCopy,
  stillRunning,
} from '../support/launcher'
import { site } from '../support/site'

// Starts are slow, so these tests follow one copy through its life, in order.
describe('a second copy of the site', { timeout: 120_000 }, () => {
  let settings: Awaited<ReturnType<typeof seededCopy>>
  let running: NpmRun
  let token: string

  const address = () => `http://localhost:${settings.PORT}`
  const inData = (file: string) => path.join(settings.DATA_DIR, file)

  const send = (method: string, url: string, body?: object) =>
    fetch(url, {
      method,
      headers: { 'content-type': 'application/json', authorization: `JWT ${token}` },
      body: JSON.stringify(body),
    })
  const signIn = (password: string, origin = address()) =>
    send('POST', `${origin}/api/users/login`, { email: site.owner.email, password })
  const owner = async () => (await (await send('GET', `${address()}/api/users/me`)).json()).user

  async function renameOwner(name: string) {
    const response = await send('PATCH', `${address()}/api/users/${(await owner()).id}`, { name })
    expect(response.status).toBe(200)
  }

  function start() {
    running = npmRun('start', settings)
    return running.ready()
  }

  async function resetPassword() {
    const { code, output } = await npmRun('reset-password', settings).ended
    expect(code, output).toBe(0)
    return /password:\s+(\S+)/i.exec(output)?.[1] ?? `none in: ${output}`
  }

  beforeAll(async () => {
    settings = await seededCopy()
  })
  afterAll(removeCopies)

  test('starts beside the first on the same build, and prints its addresses', async () => {
    const output = await start()
    expect(output).toContain(`${address()}/admin`)
    expect(output).not.toContain('Building')
    expect(fs.statSync(inData('secret')).mode & 0o777).toBe(0o600)

    token = (await (await signIn(site.owner.password)).json()).token
    await renameOwner('Only in the copy')
    const first = await (await signIn(site.owner.password, site.url)).json()
    expect(first.user.email).toBe(site.owner.email)
    expect(first.user.name).not.toBe('Only in the copy')
  })

  test('says that mail is not set up, since it has no SMTP_URL', async () => {
    expect(await (await send('GET', `${address()}/admin`)).text()).toContain('Mail is not set up')
    const forgot = `${address()}/api/users/forgot-password`
    expect((await send('POST', forgot, { email: site.owner.email })).status).toBe(409)
  })

  test('turns away another start on its DATA_DIR in one line', async () => {
    const second = await npmRun('start', { ...settings, PORT: String(await freePort()) }).ended
    expect(second.code).toBe(1)
    expect(second.output).toMatch(/^DATA_DIR .* is in use by process \d+\..*\n$/)
  })

  const mongod = () => family(running.pid).find(({ program }) => program.endsWith('mongod'))?.pid

  test('starts a killed MongoDB again under the running site', async () => {
    await renameOwner('Before MongoDB died')
    process.kill(Number(mongod()), 'SIGKILL')
    await expect
      .poll(async () => (await owner())?.name, { timeout: 60_000, interval: 250 })
      .toBe('Before MongoDB died')
  })

  test('keeps its data and secret through kill -9, and leaves no orphan', async () => {
    await renameOwner('Before the kill')
    const processes = family(running.pid)
    await running.signalGroup('SIGKILL')
    await start()
    expect(stillRunning(processes)).toEqual([])
    expect((await owner()).name).toBe('Before the kill')
  })

  test('starts again when every Node process was killed and mongod lived on', async () => {
    await renameOwner('Before the orphan')
    const processes = family(running.pid)
    const others = processes.filter(({ program }) => !program.endsWith('mongod'))
    expect(processes.length - others.length).toBe(1)
    // Frozen first, so that none can tidy up after another.
    for (const { pid } of others) process.kill(pid, 'SIGSTOP')
    for (const { pid } of others.toReversed()) process.kill(pid, 'SIGKILL')

    expect(await start()).toContain('left behind')
    expect(stillRunning(processes)).toEqual([])
    expect((await owner()).name).toBe('Before the orphan')
  })

  test('has its password reset while it runs, and keeps running', async () => {
    const password = await resetPassword()
    expect((await signIn(site.owner.password)).status).toBe(401)
    expect((await signIn(password)).status).toBe(200)
  })

  test('stops all that it started on Ctrl-C', async () => {
    const processes = family(running.pid)
    expect(processes.length).toBeGreaterThan(3)
    await running.signalGroup('SIGINT')
    await expect.poll(() => stillRunning(processes)).toEqual([])
  })

  test('has its password reset while stopped, and restarts though its MongoDB port is taken', async () => {
    const password = await resetPassword()
    const oldPort = Number(fs.readFileSync(inData('mongod.port'), 'utf8'))
    const squatter = net.createServer((socket) => socket.destroy()).listen(oldPort, '127.0.0.1')
    onTestFinished(() => void squatter.close())

    await start()
    expect((await (await signIn(password)).json()).user.name).toBe('Before the orphan')
  })

  test('ends with npm when npm alone is killed', async () => {
    const processes = family(running.pid)
    process.kill(running.pid, 'SIGKILL')
    await expect.poll(() => stillRunning(processes), { timeout: 5000 }).toEqual([])
  })
})
