import { once } from 'node:events'
import type { AddressInfo, Socket } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'

/**
 * How the server treats mail to one recipient. `drop` stores the mail and closes the connection
 * without confirming it. `stall` stores the mail and does not reply until the treatment changes.
 */
export type Treatment = 'accept' | 'reject' | 'defer' | 'drop' | 'stall'

/**
 * An SMTP error reply, such as `554 5.7.1 Relay access denied`, for one step. It applies to
 * addresses that end in `to`, or to all if `to` is absent.
 */
export type Refusal = {
  step: 'CONN' | 'AUTH' | 'MAIL' | 'RCPT' | 'DATA'
  reply: string
  to?: string
}

const refusal = (responseCode: number, message: string) =>
  Object.assign(new Error(message), { responseCode })

/** A real SMTP server on loopback. It stores the mail that it receives and forwards nothing. */
export async function startMailServer(port = 0, { takesLogin = false, offersTls = false } = {}) {
  const received = new Map<string, string[]>()
  const treatments = new Map<string, Treatment>()
  const stalled = new Map<string, (() => void)[]>()
  const sockets = new Set<Socket>()
  const heard: string[] = []
  let refusals: Refusal[] = []
  let delayMs = 0
  let server: SMTPServer | undefined

  function refusalAt(step: Refusal['step'], address = '') {
    const { reply } =
      refusals.find((each) => each.step === step && address.endsWith(each.to ?? '')) ?? {}
    return reply ? refusal(Number(reply.slice(0, 3)), reply.slice(4)) : undefined
  }

  const createServer = () =>
    new SMTPServer({
      disabledCommands: [...(takesLogin ? [] : ['AUTH']), ...(offersTls ? [] : ['STARTTLS'])],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onConnect: (_, answer) => answer(refusalAt('CONN')),
      onAuth({ username }, { secure }, answer) {
        heard.push(`AUTH ${secure ? 'encrypted' : 'in clear'}`)
        answer(refusalAt('AUTH'), { user: username })
      },
      onMailFrom(_, { hostNameAppearsAs }, answer) {
        heard.push(`MAIL after EHLO ${hostNameAppearsAs}`)
        answer(refusalAt('MAIL'))
      },
      onRcptTo({ address }, _, answer) {
        const treatment = treatments.get(address)
        if (treatment === 'reject') return answer(refusal(550, 'No such mailbox'))
        answer(treatment === 'defer' ? refusal(451, 'Try again later') : refusalAt('RCPT', address))
      },
      async onData(stream, { envelope, remotePort }, answer) {
        // If the connection closes in the middle of a mail, nothing was delivered.
        const source = await buffer(stream).then(String, () => undefined)
        if (source === undefined) return
        const recipients = envelope.rcptTo.map(({ address }) => address)
        const [to = ''] = recipients
        const refused = refusalAt('DATA', to)
        if (refused) return answer(refused)
        for (const to of recipients) received.set(to, [...(received.get(to) ?? []), source])
        if (treatments.get(to) === 'drop') {
          for (const socket of sockets) if (socket.remotePort === remotePort) socket.destroy()
        } else if (treatments.get(to) === 'stall') {
          stalled.set(to, [...(stalled.get(to) ?? []), answer])
        } else setTimeout(answer, delayMs)
      },
    })

  async function start() {
    if (server) return
    // A client that disconnects raises an error here, which can be ignored.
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
    /** Returns the AUTH and MAIL commands received since the last call. */
    heard: () => heard.splice(0),
    /** Replaces the active refusals. Call it without arguments to clear them. */
    refuse: (...all: Refusal[]) => void (refusals = all),
    slowDown: (ms: number) => void (delayMs = ms),
    treat(address: string, treatment: Treatment) {
      treatments.set(address, treatment)
      for (const answer of stalled.get(address)?.splice(0) ?? []) answer()
    },
  }
}

export type MailServer = Awaited<ReturnType<typeof startMailServer>>
