import { createLocalReq, type Payload } from 'payload'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import {
  queueAnnouncements,
  startAnnouncement,
} from '@/features/marketing/announcements/send-announcement'
import { confirmationLink, readConfirmation } from '@/features/platform/consent/links'
import { deliverMail } from '@/features/platform/mail/deliver-mail'
import { queueMail } from '@/features/platform/mail/queue-mail'
import { resendMessage } from '@/features/platform/mail/resend-message'
import { now, setClock } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { env } from '@/lib/env'
import { startMailServer, type MailServer } from '../../scripts/simulators/mail-server'
import { openPayload } from '../../scripts/tasks/run-task'
import { unique, uniqueEmail } from '../support/api'
import { EVENTUALLY } from '../support/newsletter'
import { plainMail } from '../support/plain-mail'
import { paragraph, richText, words } from '../support/rich-text'
import { site } from '../support/site'

// No job runs on this database, so each test takes the steps itself and sets the clock.
let payload: Payload
let server: MailServer

beforeAll(async () => {
  server = await startMailServer()
  vi.stubEnv('DATABASE_URL', site.databaseUrl.replace(/\/[^/?]*\?/, `/${unique('mail')}?`))
  vi.stubEnv('SMTP_URL', server.url)
  payload = await openPayload()
  await payload.db.globals.create({ globalType: 'site', name: 'Concrete Trails' })
})

afterEach(() => setClock(undefined))

afterAll(async () => {
  await server.stop()
  await payload.db.connection.dropDatabase()
  await payload.destroy()
})

const [SECOND, DAY] = [1000, 86_400_000]
const pass = (ms: number) => setClock(new Date(now().getTime() + ms))
const request = () => createLocalReq({}, payload)
const deliver = (bulk = false) => deliverMail(payload, { bulk })

async function queue() {
  const { id, to } = await queueMail(await request(), { to: uniqueEmail() }, ...plainMail)
  const stored = () => payload.findByID({ collection: 'messages', id })
  return { id, to, stored, copies: () => server.sourcesTo(to) }
}

test('a mail is not filed when its cause is rolled back', async () => {
  const [req, to] = [await request(), uniqueEmail()]
  const attempt = inTransaction(req, async () => {
    await queueMail(req, { to }, ...plainMail)
    throw new Error('The cause failed')
  })
  await expect(attempt).rejects.toThrow('The cause failed')
  expect(await modelOf(payload, 'messages').countDocuments({ to })).toBe(0)
})

test('mail from before SMTP was set up stays readable and goes only when resent', async () => {
  env().SMTP_URL = undefined
  const mail = await queue()
  await expect(resendMessage(await request(), mail.id)).rejects.toThrow('Mail is not set up')
  env().SMTP_URL = server.url
  await deliver()
  expect(await mail.stored()).toMatchObject({
    status: 'held',
    text: expect.stringContaining('Hello'),
  })
  await resendMessage(await request(), mail.id)
  await deliver()
  expect(mail.copies()).toHaveLength(1)
})

test('a mail whose sender died midway goes again, under the same Message-ID', async () => {
  const mail = await queue()
  server.treat(mail.to, 'stall')
  // To everyone else, a sender that hangs and one that was killed look the same.
  const lost = deliver()
  await expect.poll(mail.copies, EVENTUALLY).toHaveLength(1)
  await deliver()
  expect(mail.copies()).toHaveLength(1)

  pass(DAY)
  const restarted = deliver()
  await expect.poll(mail.copies, EVENTUALLY).toHaveLength(2)
  server.treat(mail.to, 'accept')
  await Promise.all([lost, restarted])
  const { status, messageId } = await mail.stored()
  expect(status).toBe('sent')
  for (const source of mail.copies()) expect(source).toContain(messageId)
})

test('several senders at once send each mail once', async () => {
  const mails = await Promise.all(Array.from({ length: 12 }, queue))
  await Promise.all([deliver(), deliver(), deliver()])
  for (const { copies } of mails) expect(copies()).toHaveLength(1)
})

test('retries back off, and end after three days', async () => {
  pass(0)
  const mail = await queue()
  server.treat(mail.to, 'defer')
  for (const seconds of [2, 4, 8]) {
    await deliver()
    expect(Date.parse((await mail.stored()).nextAttemptAt) - now().getTime()).toBe(seconds * SECOND)
    pass(seconds * SECOND)
  }
  pass(3 * DAY)
  await deliver()
  expect(await mail.stored()).toMatchObject({
    status: 'failed',
    error: expect.stringMatching(/3 days.*451/),
  })
})

test('a confirmation link works for 30 days', () => {
  const optIn = { email: uniqueEmail(), newsletter: true, advertising: false }
  const token = new URL(confirmationLink(payload, optIn)).searchParams.get('token')
  pass(29 * DAY)
  expect(readConfirmation(payload, token)).toMatchObject(optIn)
  pass(2 * DAY)
  expect(readConfirmation(payload, token)).toBeUndefined()
})

test('an interrupted announcement neither skips people nor starts again', async () => {
  const emails = Array.from({ length: 230 }, uniqueEmail)
  await modelOf(payload, 'subscribers').insertMany(
    emails.map((email) => ({ email, status: 'confirmed', confirmedAt: now() })),
  )
  const { id } = await payload.create({
    collection: 'announcements',
    data: { subject: 'News', status: 'draft', body: richText(paragraph(words('New dates.'))) },
  })
  await startAnnouncement(await request(), id)
  await Promise.all([queueAnnouncements(payload), queueAnnouncements(payload)])

  let turns = 0
  const dieMidway = async () => (++turns > 50 ? Promise.reject(new Error('Killed')) : undefined)
  await expect(deliverMail(payload, { bulk: true, whySkip: dieMidway })).rejects.toThrow('Killed')
  vi.spyOn(modelOf(payload, 'messages'), 'insertMany').mockRejectedValueOnce(new Error('Killed'))
  await expect(queueAnnouncements(payload)).rejects.toThrow('Killed')

  pass(DAY)
  await queueAnnouncements(payload)
  await deliver(true)
  await queueAnnouncements(payload)
  expect((await payload.findByID({ collection: 'announcements', id })).status).toBe('sent')
  expect(emails.filter((email) => server.sourcesTo(email).length !== 1)).toEqual([])
})
