/**
 * In development Next accepts WebSockets only after its first request. Payload opens the one that
 * reloads its config before that, and never tries again. So those are kept waiting until then.
 * @param {import('node:http').Server} server
 */
export function postponeEarlyWebSockets(server) {
  /** @param {unknown[]} upgrade */
  const postpone = (...upgrade) => server.once('request', () => server.emit('upgrade', ...upgrade))
  server.on('upgrade', postpone).once('request', () => server.off('upgrade', postpone))
}
