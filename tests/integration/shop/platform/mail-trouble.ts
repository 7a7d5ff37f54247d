import net from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { now } from '@/lib/base/clock'
import { uniqueEmail } from '../../../support/api'
import { EVENTUALLY } from '../../../support/newsletter'
import { ownMailServer } from '../../../support/own-mail-server'
import { asStaff, DAY, MINUTE, passTime, shop } from '../../../support/shop'
import { withSettings } from '../../../support/visits'

const [WAITING, SENT, FAILED] = [
  ['queued', 0],
  ['sent', 1],
  ['failed', 0],
]
const RELAY = '554 5.7.1 Relay access denied'
const QUOTA = '550 5.4.5 Daily user sending limit exceeded'

const statesOf = (mails) => Promise.all(mails.map(({ state }) => state()))
const withLogin = (url: string) => url.replace('//', '//me:opensesame@')
/** Reaches the same listener, by an address that is not loopback's. */
const asRemote = (url: string) => withLogin(url).replace('127.0.0.1', '0.0.0.0')

export function mailTrouble() {
  test.each([
    ['DATA', QUOTA],
    ['RCPT', QUOTA],
    ['RCPT', RELAY],
    ['RCPT', '553 5.7.1 Sender address rejected'],
    ['MAIL', '553 5.7.1 Sender address rejected'],
    ['AUTH', '535 5.7.8 Bad credentials'],
    ['CONN', '554 Your address is on a blocklist'],
  ] as const)('at %s, "%s" pauses the queue for days, and loses nothing', async (step, reply) => {
    const { server, queue, deliver, pause } = await ownMailServer({ takesLogin: true })
    const mails = [await queue(), await queue(), await queue(uniqueEmail(), true)]
    server.refuse({ step, reply })
    const round = async () => {
      for (const bulk of [false, true]) await deliver(bulk, withLogin(server.url))
    }
    for (let day = 0; day < 5; day++, passTime(DAY)) await round()
    expect(await statesOf(mails)).toEqual([WAITING, WAITING, WAITING])
    expect(await pause()).toMatchObject({ waiting: 3, error: expect.stringContaining(reply) })

    server.refuse()
    await round()
    expect(await statesOf(mails)).toEqual([SENT, SENT, SENT])
    expect(await pause()).toBeNull()
  })

  test('all senders share a pause: one probes when it is time, or when staff ask', async () => {
    const { server, queue, deliver } = await ownMailServer()
    const mails = [await queue(), await queue(), await queue(uniqueEmail(), true)]
    server.refuse({ step: 'DATA', reply: QUOTA })
    await deliver()
    async function tries() {
      server.heard()
      await Promise.all([deliver(), deliver(), deliver(true)])
      return server.heard().length
    }
    expect(await tries()).toBe(0)
    passTime(DAY)
    expect(await tries()).toBe(1)
    passTime(4 * MINUTE)
    expect(await tries()).toBe(0)
    server.refuse()
    await asStaff('POST', '/messages/try-now')
    await deliver()
    await deliver(true)
    expect(await statesOf(mails)).toEqual([SENT, SENT, SENT])
  })

  test.each([false, true])('a blocked recipient stops nobody else (bulk: %s)', async (bulk) => {
    const { server, queue, deliver, pause } = await ownMailServer()
    // Mail to the sender's own domain would prove nothing.
    withSettings({ MAIL_FROM: 'Tours <hello@tours.example>' })
    const blocked = await queue(uniqueEmail(), bulk)
    const reply = `550 5.7.1 <${blocked.to}>: Access denied`
    server.refuse({ step: 'RCPT', reply, to: blocked.to })
    await deliver(bulk)
    expect((await pause()).error).toContain('<the recipient>: Access denied')
    const others = [await queue(uniqueEmail(), bulk), await queue(uniqueEmail(), bulk)]
    await deliver(bulk)
    expect(await statesOf([blocked, ...others])).toEqual([FAILED, SENT, SENT])
    expect(await pause()).toBeNull()
  })

  test('mail that a server takes for its own domain does not prove that it relays', async () => {
    const { server, queue, deliver, pause } = await ownMailServer()
    withSettings({ MAIL_FROM: 'Tours <hello@tours.example>' })
    server.refuse({ step: 'RCPT', reply: RELAY, to: '@far.example' })
    const outside = await queue('guest@far.example')
    for (const name of ['ana', 'bo', 'cy']) {
      const inside = await queue(`${name}@tours.example`)
      await deliver()
      expect(await statesOf([outside, inside])).toEqual([WAITING, SENT])
    }
    expect((await pause()).error).toContain(RELAY)
  })

  test('a slow acknowledgement is awaited for 10 minutes, for one copy, while other mail goes', async () => {
    const { server, queue, deliver } = await ownMailServer()
    const timeouts = vi.spyOn(net.Socket.prototype, 'setTimeout')
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
    onTestFinished(() => timeouts.mockRestore())
    const slow = await queue()
    server.treat(slow.to, 'stall')
    const sending = deliver()
    await expect.poll(slow.state, EVENTUALLY).toEqual(['queued', 1])
    expect(timeouts).toHaveBeenCalledWith(10 * MINUTE)
    await expect.poll((await queue()).state, EVENTUALLY).toEqual(SENT)

    passTime(9 * MINUTE)
    vi.advanceTimersByTime(5000)
    const claimedUntil = async () => Date.parse((await slow.stored()).nextAttemptAt)
    await expect.poll(claimedUntil, EVENTUALLY).toBeGreaterThan(now().getTime())
    await asStaff('POST', `/messages/${slow.id}/resend`)
    await deliver()
    server.treat(slow.to, 'accept')
    await sending
    expect(await slow.state()).toEqual(SENT)
  })

  test.each([
    ['https://tours.example', 'tours.example'],
    ['http://192.0.2.7:3000', '[192.0.2.7]'],
  ])('a site at %s greets as %s', async (SITE_URL, name) => {
    const { server, queue, deliver } = await ownMailServer()
    withSettings({ SITE_URL })
    await queue()
    await deliver()
    expect(server.heard()).toEqual([`MAIL after EHLO ${name}`])
  })

  test.each(['', 'ignoreTLS=true', 'requireTLS=false&opportunisticTLS=true', 'url=SAME'])(
    'a password is not sent in clear, with the options "%s"',
    async (options) => {
      const { server, queue, deliver, pause } = await ownMailServer({ takesLogin: true })
      const url = asRemote(server.url)
      const mail = await queue()
      const same = encodeURIComponent(`${url}?requireTLS=false`)
      await deliver(false, `${url}?${options.replace('SAME', same)}`)
      expect(server.heard()).toEqual([])
      expect(await mail.state()).toEqual(WAITING)
      expect((await pause()).error).toContain('The password was not sent')
    },
  )

  test('a password goes over TLS, or to loopback', async () => {
    const { server, queue, deliver } = await ownMailServer({ takesLogin: true, offersTls: true })
    for (const [url, heard] of [
      [asRemote(server.url), 'AUTH encrypted'],
      [withLogin(server.url), 'AUTH in clear'],
    ]) {
      const mail = await queue()
      await deliver(false, `${url}?ignoreTLS=true&tls.rejectUnauthorized=false`)
      expect([server.heard()[0], await mail.state()]).toEqual([heard, SENT])
    }
  })

  test('a link that the server quotes is not stored with its reply', async () => {
    const { server, queue, deliver } = await ownMailServer()
    server.refuse({ step: 'DATA', reply: '554 5.6.0 Bad link /booking?token=abc123 found' })
    const mail = await queue()
    await deliver()
    expect((await mail.stored()).error).toMatch(/token=… found$/)
  })

  test('mail that another secret sealed is not sent, and goes once the right one is back', async () => {
    const { queue, deliver } = await ownMailServer()
    const mail = await queue()
    const { secret } = shop.payload
    shop.payload.secret = 'another'
    await deliver().finally(() => (shop.payload.secret = secret))
    expect(await mail.state()).toEqual(FAILED)
    await asStaff('POST', `/messages/${mail.id}/resend`)
    await deliver()
    expect(await mail.state()).toEqual(SENT)
  })
}
