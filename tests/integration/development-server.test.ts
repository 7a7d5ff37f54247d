import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ROOT } from '@/server/root.mjs'
import { getNextJsHMRURL } from '../../node_modules/payload/dist/utilities/getNextJsHMRURL.js'

/** Next in development on an empty app, which starts in seconds where the real one takes minutes. */
const SERVER = `
  import http from 'node:http'
  import next from 'next'
  import { postponeEarlyWebSockets } from '../../src/server/early-websockets.mjs'

  const app = next({ dev: true, hostname: 'localhost' })
  await app.prepare()
  const server = http.createServer(app.getRequestHandler())
  postponeEarlyWebSockets(server)
  server.once('upgrade', () => process.send('upgrade'))
  server.listen(0, '127.0.0.1', () => process.send(server.address().port))
`

async function startEmptyApp() {
  fs.mkdirSync(path.join(ROOT, '.cache'), { recursive: true })
  const cwd = fs.mkdtempSync(path.join(ROOT, '.cache/empty-app-'))
  for (const folder of ['app', 'public']) fs.mkdirSync(path.join(cwd, folder))
  const files = {
    'server.mjs': SERVER,
    'next.config.mjs': `export default ${JSON.stringify({ turbopack: { root: ROOT } })}`,
    // Without these, Turbopack takes the real app's from the root.
    'instrumentation.js': 'export function register() {}',
    'proxy.js': 'export function proxy() {}',
    'public/file.txt': 'A file',
  }
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text)
  const child = spawn(process.execPath, ['server.mjs'], {
    cwd,
    env: { PATH: process.env.PATH, NODE_ENV: 'development', NEXT_TELEMETRY_DISABLED: '1' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  const exited = once(child, 'exit')
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await exited
    fs.rmSync(cwd, { recursive: true, force: true })
  })
  const [port] = await once(child, 'message')
  return { child, url: `http://127.0.0.1:${port}` }
}

test('Payload’s WebSocket, opened before the first request, is accepted after it', async () => {
  const { child, url } = await startEmptyApp()
  const accepted = vi.fn((_, socket) => socket.destroy())
  const headers = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': 13,
    'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
  }
  http.get(url + new URL(getNextJsHMRURL()).pathname, { headers }).on('upgrade', accepted)
  await once(child, 'message')

  expect(await (await fetch(`${url}/file.txt`)).text()).toBe('A file')
  await vi.waitFor(() => expect(accepted).toHaveBeenCalledOnce(), 20_000)
})
