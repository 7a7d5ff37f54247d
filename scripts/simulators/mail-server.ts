import { once } from 'node:events'
import type { AddressInfo, Socket } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'

/**
 * How the server treats one recipient. `drop` keeps the mail and cuts the line before saying so;
 * `stall` keeps the mail and withholds its answer until the treatment changes.
 */
export type Treatment = 'accept' | 'reject' | 'defer' | 'drop' | 'stall'

const refusal = (responseCode: number, message: string) =>
  Object.assign(new Error(message), { responseCode })

/** A real SMTP server on loopback, which keeps what it receives and passes nothing on. */
export async function startMailServer(port = 0) {
  const received = new Map<string, string[]>()
  const treatments = new Map<string, Treatment>()
  const stalled = new Map<string, (() => void)[]>()
  const sockets = new Set<Socket>()
  let delayMs = 0
  let server: SMTPServer | undefined

  const createServer = () =>
    new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      onRcptTo({ address }, _, answer) {
        const treatment = treatments.get(address)
        if (treatment === 'reject') return answer(refusal(550, 'No such mailbox'))
        answer(treatment === 'defer' ? refusal(451, 'Try again later') : undefined)
      },
      async onData(stream, { envelope, remotePort }, answer) {
        // A line that is cut in the middle of a mail has delivered nothing.
        const source = await buffer(stream).then(String, () => undefined)
        if (source === undefined) return
        const recipients = envelope.rcptTo.map(({ address }) => address)
        for (const to of recipients) received.set(to, [...(received.get(to) ?? []), source])
        const [to = ''] = recipients
        if (treatments.get(to) === 'drop') {
          for (const socket of sockets) if (socket.remotePort === remotePort) socket.destroy()
        } else if (treatments.get(to) === 'stall') {
          stalled.set(to, [...(stalled.get(to) ?? []), answer])
        } else setTimeout(answer, delayMs)
      },
    })

  async function start() {
    if (server) return
    // A client that hangs up is no fault of the server's.
    server = createServer().on('error', () => {})
    const listener = server.listen(port, '127.0.0.1').on('connection', (socket) => {
      sockets.add(socket.setNoDelay().on('close', () => sockets.delete(socket)))
    })
    await once(listener, 'listening')
    port = (listener.address() as AddressInfo).port
  }

  async function stop() {
    const closed = server && once(server.server.close(), 'close')
    server = undefined
    for (const socket of sockets) socket.destroy()
    await closed
  }

  await start()
  return {
    url: `smtp://127.0.0.1:${port}`,
    start,
    stop,
    /** The source of each mail to this address, oldest first. */
    sourcesTo: (address: string) => received.get(address) ?? [],
    slowDown: (ms: number) => void (delayMs = ms),
    treat(address: string, treatment: Treatment) {
      treatments.set(address, treatment)
      for (const answer of stalled.get(address)?.splice(0) ?? []) answer()
    },
  }
}

export type MailServer = Awaited<ReturnType<typeof startMailServer>>
