import { once } from 'node:events'
import net from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { freePort } from './ports'

test('ports are all different, and none is one that an outgoing connection could take', async () => {
  const ports = await Promise.all(Array.from({ length: 300 }, () => freePort()))
  expect(new Set(ports).size).toBe(300)
  expect(Math.max(...ports)).toBeLessThan(32_768)
})

test('the preferred port is given unless it is taken', async () => {
  const port = await freePort()
  expect(await freePort(port)).toBe(port)
  const server = net.createServer().listen(port, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  expect(await freePort(port)).not.toBe(port)
})
