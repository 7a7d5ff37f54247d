import { randomInt } from 'node:crypto'
import net from 'node:net'
import { LaunchError } from './errors'

/** Listens on the port briefly. Returns the port if that works, or else the system's error code. */
const tryPort = (port: number, host: string) =>
  new Promise<number | string>((resolve) => {
    const server = net.createServer((socket) => socket.destroy())
    server.once('error', (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message))
    server.listen(port, host, () => server.close(() => resolve(port)))
  })

// This range is below the ephemeral ports. An outgoing connection could otherwise take a port after
// it is chosen and before it is listened on.
const [LOWEST, HIGHEST_EXCLUSIVE] = [20_000, 27_000]
const TRIES = 100

const chosen = new Set<number>()

/**
 * Returns a free loopback port: the preferred one if it is free, or else one that was not returned
 * before.
 */
export async function freePort(preferred = 0): Promise<number> {
  if (preferred && (await tryPort(preferred, '127.0.0.1')) === preferred) return preferred
  let result
  for (let tries = 0; tries < TRIES; tries++) {
    const port = randomInt(LOWEST, HIGHEST_EXCLUSIVE)
    if (chosen.has(port)) continue
    chosen.add(port)
    result = await tryPort(port, '127.0.0.1')
    if (result === port) return port
  }
  throw new LaunchError(`No port on 127.0.0.1 can be used (${result}).`)
}

export async function assertPortFree(port: number, host: string) {
  const result = await tryPort(port, host)
  // A browser tries ::1 first for localhost, and would show whatever answers there.
  const shadowed = host === '127.0.0.1' && (await tryPort(port, '::1')) === 'EADDRINUSE'
  if (result === 'EADDRINUSE' || shadowed) {
    throw new LaunchError(`Port ${port} is in use. Stop what is using it, or set another PORT.`)
  }
  if (result === 'EACCES') {
    throw new LaunchError(`PORT ${port} needs special rights. Choose one from 1024 up.`)
  }
  if (typeof result === 'string') {
    throw new LaunchError(`HOST ${host} is not an address of this machine (${result}).`)
  }
}
